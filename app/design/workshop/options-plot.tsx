import type { CSSProperties, ReactNode } from 'react';
import { bodyOf, burnsGas, leadUnit } from '@/lib/design/queries';
import type { ReportStats } from '@/lib/report/report';
import { dollars, number } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { BEST_FEW } from '@/lib/workshop/choices';
import type { Solution } from '@/lib/workshop/optimize';
import { scaleOf } from './plot-scale';

type Point = Pick<ReportStats, 'cost' | 'armorPoints'>;

interface PlotProps {
  options: readonly Solution[];
  /** The design that the search began from. */
  start: Point;
  selected: number;
  onSelect: (index: number) => void;
}

const START_MARK = 'border-accent size-2.5 rotate-45 border-2';

export function optionName({ design }: Solution): string {
  return `${bodyOf(leadUnit(design)).name}, ${burnsGas(leadUnit(design)) ? 'gas' : 'electric'}`;
}

function Legend(): ReactNode {
  return (
    <span className="flex items-center gap-1.5">
      <span className="border-muted size-2.5 rounded-full border" /> Electric
      <span className="border-muted ml-2 size-2.5 border" /> Gas
      <span className={`ml-2 ${START_MARK}`} /> Your design
    </span>
  );
}

/** Cost against armor. The points are radio buttons, so the arrow keys walk through them, best first. */
export function OptionsPlot({ options, start, selected, onSelect }: PlotProps): ReactNode {
  const points = [start, ...options.map(({ stats }) => stats)];
  const [x, y] = [scaleOf(points.map(({ cost }) => cost)), scaleOf(points.map(({ armorPoints }) => armorPoints))];
  const left = (cost: number): string => `${100 * x.at(cost)}%`;
  const top = (armorPoints: number): string => `${100 - 100 * y.at(armorPoints)}%`;
  const place = ({ cost, armorPoints }: Point): CSSProperties => ({ left: left(cost), top: top(armorPoints) });
  return (
    <div role="radiogroup" aria-label="Cost against armor" className="text-muted isolate text-xs">
      <div aria-hidden className="flex flex-wrap justify-between gap-x-3">
        <span>Armor points by cost</span>
        <Legend />
      </div>
      <div className="relative mt-4 mr-5 mb-8 ml-10 h-44">
        {y.ticks.map((tick) => (
          <div key={tick} aria-hidden style={{ top: top(tick) }} className="absolute inset-x-0 border-t">
            <span className="absolute right-full mr-3 -translate-y-1/2">{number(tick)}</span>
          </div>
        ))}
        {x.ticks.map((tick) => (
          <div key={tick} aria-hidden style={{ left: left(tick) }} className="absolute inset-y-0 border-l">
            <span className="absolute top-full mt-2.5 -translate-x-1/2">${number(tick / 1000)}k</span>
          </div>
        ))}
        <span aria-hidden style={place(start)} className={`absolute -translate-1/2 ${START_MARK}`} />
        {options.map((option, index) => {
          const name = `${index + 1}. ${optionName(option)}: ${plural(option.stats.armorPoints, 'point')} for ${dollars(option.stats.cost)}`;
          // Options crowd against the budget, so only the best few and the chosen one are drawn large.
          const numbered = index < BEST_FEW || index === selected;
          return (
            <label
              key={index}
              title={name}
              style={{ ...place(option.stats), zIndex: options.length - (index === selected ? -1 : index) }}
              className={`bg-panel text-ink border-muted has-checked:bg-accent has-checked:border-accent has-checked:text-on-accent outline-accent hover:border-accent absolute grid ${numbered ? 'size-5' : 'size-2.5'} -translate-1/2 place-items-center border text-[0.6875rem] font-semibold outline-offset-2 has-focus-visible:outline-2 ${burnsGas(leadUnit(option.design)) ? '' : 'rounded-full'}`}
            >
              <input
                type="radio"
                name="workshop-option"
                aria-label={name}
                checked={index === selected}
                onChange={() => onSelect(index)}
                className="absolute top-1/2 left-1/2 size-6 -translate-1/2 cursor-pointer opacity-0"
              />
              {numbered && index + 1}
            </label>
          );
        })}
      </div>
    </div>
  );
}
