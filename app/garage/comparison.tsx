import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Dialog } from '@/app/_components/form/dialog';
import { onDemand } from '@/app/_components/form/on-demand';
import { Segmented } from '@/app/_components/form/segmented';
import { Diagram } from '@/app/_components/vehicle/diagram';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { compare, type ComparisonRow } from '@/lib/garage/compare';
import type { Parked } from '@/lib/garage/search';

const Fight = onDemand(async () => (await import('./comparison-fight')).Fight);

const VIEWS = [
  { value: 'figures', label: 'Figures' },
  { value: 'fight', label: 'In a fight' },
] as const;

const CELL = 'border-b px-2 py-1.5 text-left align-top sm:px-3';
const LABEL = `${CELL} bg-panel sticky left-0 w-20 border-r sm:w-36`;

interface Columns {
  designs: readonly Parked[];
  /** Where each name leads, if not to that design in the garage. */
  addresses?: readonly string[];
}

function Heading({ designs, addresses }: Columns): ReactNode {
  return (
    <thead>
      <tr>
        <td className={`${LABEL} top-0 z-20`} />
        {designs.map(({ saved, name }, column) => (
          <th key={saved.id} scope="col" className={`${CELL} bg-panel sticky top-0 z-10`}>
            <Link
              href={addresses?.[column] ?? `/design?id=${encodeURIComponent(saved.id)}`}
              prefetch={false}
              className="font-display hover:text-accent line-clamp-2 text-xl leading-tight font-semibold"
            >
              {name}
            </Link>
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Portraits({ designs }: { designs: readonly Parked[] }): ReactNode {
  return (
    <tr>
      <th scope="row" className={`${LABEL} caption max-sm:text-xs`}>
        Verdict
      </th>
      {designs.map(({ saved, evaluation: { design, verdict, ruleset } }) => (
        <td key={saved.id} className={CELL}>
          <Diagram design={design} className="h-40 max-w-full sm:h-56" />
          <div className="my-1.5 flex *:shrink">
            <Stamp verdict={verdict} label={ruleset.label} size="sm" />
          </div>
        </td>
      ))}
    </tr>
  );
}

function Row({ row: { name, cells } }: { row: ComparisonRow }): ReactNode {
  return (
    <tr>
      <th scope="row" className={`${LABEL} caption wrap-normal max-sm:text-xs max-sm:tracking-normal`}>
        {name}
      </th>
      {cells.map(({ lines, best }, column) => (
        <td key={column} className={`${CELL} space-y-0.5 ${best ? 'text-good font-semibold' : ''}`}>
          {lines.length === 0 && <span className="text-muted">None</span>}
          {lines.map((line, index) => (
            <p key={index}>
              {line}
              {best && <span className="font-display text-xs tracking-wider uppercase"> best</span>}
            </p>
          ))}
        </td>
      ))}
    </tr>
  );
}

function Figures({ designs, addresses, onlyDifferences }: Columns & { onlyDifferences: boolean }): ReactNode {
  const rows = compare(designs.map(({ evaluation }) => evaluation));
  return (
    <div
      role="region"
      aria-label="Comparison"
      tabIndex={0}
      className="overflow-auto overscroll-contain -outline-offset-2"
    >
      <table
        style={{ minWidth: `${5 + 8 * designs.length}rem` }}
        className="w-full table-fixed border-separate border-spacing-0 text-xs wrap-anywhere normal-nums sm:text-sm"
      >
        <Heading designs={designs} addresses={addresses} />
        <tbody>
          <Portraits designs={designs} />
          {rows.map((row) => (row.differs || !onlyDifferences) && <Row key={row.name} row={row} />)}
        </tbody>
      </table>
    </div>
  );
}

export function Comparison({ designs, addresses, onClose }: Columns & { onClose: () => void }): ReactNode {
  const [view, setView] = useState<'figures' | 'fight'>('figures');
  const [onlyDifferences, setOnlyDifferences] = useState(false);
  return (
    <Dialog title="Side by side" onClose={onClose} bare wide>
      <div className="flex flex-wrap items-center gap-x-3 border-b px-3 py-1 sm:px-4">
        <Segmented label="Show" value={view} choices={VIEWS} onChange={setView} />
        {view === 'figures' && (
          <>
            <Checkbox checked={onlyDifferences} onChange={setOnlyDifferences}>
              Only what differs
            </Checkbox>
            {designs.length > 2 && <p className="text-muted ml-auto text-xs sm:hidden">Swipe for the others ›</p>}
          </>
        )}
      </div>
      {view === 'fight' ? <Fight designs={designs} /> : <Figures {...{ designs, addresses, onlyDifferences }} />}
    </Dialog>
  );
}
