import Image from 'next/image';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { FindingList } from '@/app/_components/vehicle/findings';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import type { Report } from '@/lib/report/report';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { PREVIEW_SIZE } from '@/lib/sheet/preview';
import { dollars, number, pounds } from '@/lib/stats/format';

const MOST_FINDINGS = 20;

interface Props {
  id: string;
  report: Report;
  ruleset: Ruleset;
  origin: string;
  actions: ReactNode;
  children: ReactNode;
}

/** The page of a vehicle whose full one would hold up the server. Its picture comes from a worker. */
export function LargeSheet({ id, report, ruleset, origin, actions, children }: Props): ReactNode {
  const { name, verdict, stats, findings, statBlock } = report;
  const errorsFirst = findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  const shown = findings.length > MOST_FINDINGS && `The first ${MOST_FINDINGS} of ${number(findings.length)}`;
  return (
    <article className="mx-auto max-w-4xl space-y-5 px-4 py-6 sm:px-6 sm:py-8">
      <header className="flex flex-wrap items-center justify-between gap-x-8 gap-y-4 pr-1">
        <div className="min-w-0 grow basis-72 wrap-anywhere">
          <h1 className="text-4xl sm:text-6xl">{name}</h1>
          <p className="text-muted mt-2 text-sm">
            {dollars(stats.cost)}, {pounds(stats.weight)}. {origin}
          </p>
        </div>
        <Stamp verdict={verdict} label={ruleset.label} size="lg" />
      </header>
      <div className="flex flex-wrap gap-2 print:hidden">
        <ButtonLink href={`/design?from=${id}`} variant="primary">
          Open a copy in the builder
        </ButtonLink>
        {actions}
      </div>
      {children}
      <p role="note" className="bg-sunken rounded-sm border p-3 text-sm">
        This design is too large to show in full here, so its ledger, its notes and how its text was read are left out.
        The verdict and the totals count every part. The builder opens the whole design.
      </p>
      <Image
        unoptimized
        src={`/v/${id}/preview.png`}
        alt={`${name}, from above`}
        {...PREVIEW_SIZE}
        className="w-full rounded-sm border"
      />
      <Panel title="Findings and rulings" aside={shown}>
        <FindingList findings={errorsFirst.slice(0, MOST_FINDINGS)} />
      </Panel>
      <Panel title="Stat block">
        <StatBlock text={statBlock} />
      </Panel>
    </article>
  );
}
