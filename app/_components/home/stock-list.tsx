import Link from 'next/link';
import type { ReactNode } from 'react';
import { bodyOf } from '@/lib/design/queries';
import { evaluate } from '@/lib/report/evaluate';
import { USUAL_DIVISIONS } from '@/lib/ruleset/packs';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { dollars, number } from '@/lib/stats/format';
import { stockVehicles, type StockVehicle } from '@/lib/stock';
import { STOCK_COLOURS, stockDrawingAddress } from './stock-drawings';

function StockCard({ vehicle }: { vehicle: StockVehicle }): ReactNode {
  const { id, design, advice } = vehicle;
  const { figures, ruleset } = evaluate(design, resolveRuleset(vehicle));
  const bodies = design.units.map((unit) => bodyOf(unit).name).join(' + ');
  return (
    <Link
      href={`/design?stock=${id}`}
      prefetch={false}
      className="bg-panel hover:border-ink group flex h-full rounded-sm border lg:flex-col"
    >
      <div aria-hidden className="drafting flex shrink-0 items-center border-r p-1 lg:border-r-0 lg:border-b lg:p-2">
        <svg className="font-display h-44 w-32 font-semibold select-none lg:h-60 lg:w-full">
          <use href={stockDrawingAddress(id)} />
        </svg>
      </div>
      <div className="flex min-w-0 grow flex-col p-3">
        <div className="font-display flex flex-wrap items-baseline justify-between gap-x-2 font-semibold">
          <h4 className="group-hover:text-accent text-2xl leading-tight">{design.name}</h4>
          <p className="text-lg">{dollars(figures.cost)}</p>
        </div>
        <p className="text-muted text-xs">
          {bodies}, {ruleset.format?.name ?? `Division ${vehicle.division}`}
        </p>
        <p className="my-2 grow text-sm normal-nums">{advice}</p>
        <p className="text-muted text-xs">
          Accel {number(figures.power.acceleration)} · {number(figures.power.topSpeed)} mph · HC{' '}
          {figures.handling.road.hc}
        </p>
      </div>
    </Link>
  );
}

const ROAD = 'On the road';

/** Those past the arena's divisions are too few to have a row each. */
function groupOf({ division }: StockVehicle): number | null {
  return USUAL_DIVISIONS.some((usual) => usual === division) ? division : null;
}

export function StockList(): ReactNode {
  const vehicles = stockVehicles();
  const groups = [...new Set(vehicles.map(groupOf))];
  return (
    <section id="stock" aria-labelledby="stock-vehicles" className={STOCK_COLOURS}>
      <div className="border-ink flex flex-wrap items-baseline justify-between gap-x-6 border-b pb-2">
        <h2 id="stock-vehicles" className="text-2xl tracking-wider uppercase">
          Stock vehicles
        </h2>
        <p className="text-muted text-sm">Each is legal in its division. Open one to get a copy of your own.</p>
      </div>
      {groups.map((division) => (
        <section key={division} aria-label={division ? `Division ${division}` : ROAD} className="mt-6">
          <h3 className="text-accent text-xl tracking-wider uppercase">
            {division ? `Division ${division}` : ROAD}{' '}
            <span className="caption ml-2">
              {division ? `up to ${dollars(division * 1000)}` : 'trailers, buses and rigs'}
            </span>
          </h3>
          <ul className="mt-2 grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-4">
            {vehicles
              .filter((vehicle) => groupOf(vehicle) === division)
              .map((vehicle) => (
                <li key={vehicle.id}>
                  <StockCard vehicle={vehicle} />
                </li>
              ))}
          </ul>
        </section>
      ))}
    </section>
  );
}
