import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { VERDICT_NAMES } from '@/app/_components/vehicle/stamp';
import type { ReportStats } from '@/lib/report/report';
import type { AsShared } from '@/lib/server/sheets';
import { dollars, number, pounds } from '@/lib/stats/format';

const FIGURES: Readonly<Record<keyof ReportStats, readonly [name: string, format?: (value: number) => string]>> = {
  cost: ['Cost', dollars],
  weight: ['Weight', pounds],
  maxWeight: ['Maximum load', pounds],
  spacesUsed: ['Spaces used'],
  spaces: ['Spaces'],
  armorPoints: ['Armor points'],
  acceleration: ['Acceleration'],
  topSpeed: ['Top speed'],
  hc: ['HC'],
  hcAtSpeed: ['HC above 60 mph'],
  hcOffRoad: ['HC off-road'],
  range: ['Range'],
  towCapacity: ['Towing capacity', pounds],
  cargoWeight: ['Cargo weight', pounds],
  cargoSpaces: ['Cargo spaces'],
};

type Comparison = readonly [name: string, asShared: string, today: string];

function differences(asShared: AsShared, today: AsShared): Comparison[] {
  const keys = (Object.keys(FIGURES) as (keyof ReportStats)[]).filter((key) => key in asShared.stats);
  const figures = keys.map((key): Comparison => {
    const [name, format = number] = FIGURES[key];
    const shown = (value: number | null): string => (value === null ? 'none' : format(value));
    return [name, shown(asShared.stats[key]), shown(today.stats[key])];
  });
  const verdicts: Comparison = ['Verdict', VERDICT_NAMES[asShared.verdict], VERDICT_NAMES[today.verdict]];
  return [verdicts, ...figures].filter(([, before, after]) => before !== after);
}

/** Both answers, where a correction to the rules has changed one. Nothing, where they agree. */
export function SinceShared({ asShared, today }: { asShared: AsShared; today: AsShared }): ReactNode {
  const changed = differences(asShared, today);
  if (changed.length === 0) return null;
  return (
    <Notice tone="warning">
      <p className="font-medium">The design is as it was shared, but our rules have been corrected since.</p>
      <ul className="mt-1">
        {changed.map(([name, before, after]) => (
          <li key={name}>
            {name}: {before} when shared, <strong>{after}</strong> today.
          </li>
        ))}
      </ul>
    </Notice>
  );
}
