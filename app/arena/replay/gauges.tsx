import type { ReactNode } from 'react';
import { wearOf } from '@/lib/arena/explanation';
import type { Frame } from '@/lib/arena/recording';
import { CAUSES } from '@/lib/arena/wording';
import { immobility } from '@/lib/combat/kills';
import { componentsOf } from '@/lib/combat/vehicle';
import { capitalized, listed } from '@/lib/stats/words';
import type { Contender } from '../contender';
import { SeatNumber } from '../marks';
import { Bar } from '../why/plots';

const SIDES = ['front', 'right', 'left', 'back'] as const;

function Gauge({ contender, sheet, out }: { contender: Contender } & Frame['vehicles'][number]): ReactNode {
  const { vehicle, name, color } = contender;
  const wear = wearOf(vehicle, sheet.damage);
  const stranded = immobility({ vehicle, sheet });
  const troubles = [
    stranded ? CAUSES[stranded] : out && 'Out',
    Object.keys(sheet.turnsBurnt).length > 0 && 'On fire',
  ].filter(Boolean);
  const destroyed = componentsOf(vehicle)
    .filter(({ key, dp, section }) => section !== 'armor' && (sheet.damage[key] ?? 0) >= dp)
    .map((part) => part.name);
  return (
    <li className="rounded-sm border px-2.5 py-2 text-xs">
      <div className="flex items-center gap-2 text-sm">
        <SeatNumber contender={contender} />
        <span className="min-w-0 grow truncate font-semibold">{name}</span>
        <span className="text-bad font-semibold">{troubles.join(', ')}</span>
        <span className="whitespace-nowrap">{sheet.speed} mph</span>
      </div>
      <div className="mt-1.5 grid auto-cols-fr grid-flow-col gap-2">
        {SIDES.map((side) => {
          const armor = wear.get(`0/armor/${side}`);
          return (
            armor && (
              <div key={side} className={armor.lost === armor.points ? 'text-bad font-semibold' : ''}>
                {capitalized(side)} {armor.points - armor.lost}
                <Bar share={1 - armor.lost / armor.points} color={color} />
              </div>
            )
          );
        })}
      </div>
      {destroyed.length > 0 && <p className="text-muted mt-1.5">Lost: {listed(destroyed)}.</p>}
    </li>
  );
}

export function Gauges({ frame, contenders }: { frame: Frame; contenders: readonly Contender[] }): ReactNode {
  return (
    <ul aria-label="Armor and speed" className="col-span-full grid grid-cols-1 gap-2 @xl:grid-cols-2">
      {contenders.map((contender) => {
        const state = frame.vehicles[contender.seat];
        return state && <Gauge key={contender.seat} contender={contender} {...state} />;
      })}
    </ul>
  );
}
