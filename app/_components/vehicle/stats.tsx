import type { ReactNode } from 'react';
import { TOWING_NOTE, towingRows } from '@/lib/report/towing';
import type { Figures } from '@/lib/stats/figures';
import { dollars, number, pounds } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { bindingLimit } from '@/lib/stats/loading';

type Stat = readonly [name: string, value: string, detail: string];

const NEED_POWER = ['Acceleration', 'Top speed', 'Handling class', 'Range'];

function statsOf(figures: Figures, budget: number | null): Stat[] {
  const { power, handling, cargo } = figures;
  const limit = bindingLimit(figures);
  const { loaded } = cargo;
  const stats: Stat[] = [
    ['Cost', dollars(figures.cost), budget === null ? 'no budget set' : `of ${dollars(budget)}`],
    [
      'Weight',
      pounds(figures.weight),
      limit ? `of ${pounds(limit.weight)}, by the ${limit.by}` : 'limited by its tractor',
    ],
    ['Spaces', number(figures.spacesUsed), `of ${number(figures.spaces)}`],
    ['Acceleration', `${number(power.acceleration)} mph`, `${number(loaded.acceleration)} with full cargo`],
    ['Top speed', `${number(power.topSpeed)} mph`, `${number(loaded.topSpeed)} with full cargo`],
    [
      'Handling class',
      `HC ${handling.road.hc}`,
      `${handling.atSpeed.hc} above 60 mph\n${handling.offRoad.hc} off-road`,
    ],
    ['Armor', number(figures.armorPoints), 'points in all'],
    limit
      ? ['Cargo', pounds(cargo.weight), `in ${plural(cargo.spaces, 'space')}`]
      : ['Cargo', plural(cargo.spaces, 'space'), 'as much as its tractor pulls'],
    ['Range', `${number(power.range)} mi`, power.mpg === null ? 'at cruising speed' : `at ${number(power.mpg)} mpg`],
  ];
  return figures.powered
    ? stats
    : [...stats.filter(([name]) => !NEED_POWER.includes(name)), ['Performance', '–', 'that of whatever tows it']];
}

function Towing({ figures }: { figures: Figures }): ReactNode {
  return (
    <section aria-label="Towing" className="bg-panel border px-2 py-1.5 text-sm sm:px-4">
      <dl className="divide-y">
        {towingRows(figures).map(([label, value]) => (
          <div key={label} className="flex justify-between gap-4 py-1.5">
            <dt>{label}</dt>
            <dd className="font-semibold whitespace-nowrap">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-muted py-1 text-xs">{TOWING_NOTE}</p>
    </section>
  );
}

/** A vehicle's figures, as the boxes of an inspection form. */
export function Stats({ figures, budget = null }: { figures: Figures; budget?: number | null }): ReactNode {
  return (
    <>
      <dl className="bg-panel grid grid-cols-3 border-t border-l">
        {statsOf(figures, budget).map(([name, value, detail]) => (
          <div key={name} data-stat={name} className="border-r border-b p-2 wrap-anywhere sm:px-4 sm:py-3">
            <dt className="caption max-sm:text-xs">{name}</dt>
            <dd className="font-display text-2xl leading-tight font-semibold sm:text-3xl">{value}</dd>
            <dd className="text-muted text-xs whitespace-pre-line normal-nums">{detail}</dd>
          </div>
        ))}
      </dl>
      {figures.towing && <Towing figures={figures} />}
    </>
  );
}
