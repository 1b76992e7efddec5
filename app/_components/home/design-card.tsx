import Link from 'next/link';
import type { ReactNode } from 'react';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { Thumbnail } from '@/app/_components/vehicle/thumbnail';
import type { SavedDesign } from '@/app/_storage/designs';
import { displayName } from '@/lib/design/queries';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { dollars, pounds } from '@/lib/stats/format';

function DesignCard({ saved }: { saved: SavedDesign }): ReactNode {
  const { figures, verdict, ruleset } = evaluate(saved.design, resolveRuleset(saved));
  return (
    <Link
      href={`/design?id=${encodeURIComponent(saved.id)}`}
      prefetch={false}
      className="bg-panel hover:border-ink flex h-full rounded-sm border"
    >
      <Thumbnail design={saved.design} />
      <div className="flex min-w-0 flex-col items-start justify-between gap-2 p-3">
        <div>
          <h3 className="line-clamp-2 text-2xl leading-tight wrap-anywhere">{displayName(saved.design)}</h3>
          <p className="text-muted text-sm">
            {dollars(figures.cost)}, {pounds(figures.weight)}
          </p>
        </div>
        <div className="flex max-w-full *:shrink">
          <Stamp verdict={verdict} label={ruleset.label} size="sm" />
        </div>
      </div>
    </Link>
  );
}

export function DesignCards({ designs }: { designs: readonly SavedDesign[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3">
      {designs.map((saved) => (
        <li key={saved.id}>
          <DesignCard saved={saved} />
        </li>
      ))}
    </ul>
  );
}
