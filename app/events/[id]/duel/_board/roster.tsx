import type { ReactNode } from 'react';
import { TARGETS } from '@/lib/combat/targeting';
import type { SeatView, SharedDuel } from '@/lib/events/duel/api';
import { doingOf } from '@/lib/events/duel/prompts';
import { capitalized, listed } from '@/lib/stats/words';

/** Its size class, except for trucks and rigs, which only count as cars. */
function kindInWords({ kind, outline }: SeatView): string {
  if (kind !== 'car' && outline.length === 1) return TARGETS[kind].name;
  return capitalized(listed(outline.map(({ name }) => name.toLowerCase())));
}

/** What anyone at the table can see of each vehicle. */
export function Roster({ duel, controls }: { duel: SharedDuel; controls?: (seat: SeatView) => ReactNode }): ReactNode {
  return (
    <ul aria-label="Vehicles" className="bg-panel @container divide-y rounded-sm border">
      {duel.vehicles.map((seat) => {
        const { entry, player, colour, speed, started, signs } = seat;
        return (
          <li key={entry} aria-label={player} className="flex flex-wrap items-center gap-x-3 gap-y-1.5 px-3 py-2">
            <span className="border-ink h-10 w-5 shrink-0 rounded-xs border" style={{ background: `#${colour}` }} />
            <div className="min-w-0 grow basis-0 wrap-anywhere">
              <bdi className="font-display text-2xl leading-tight font-semibold @3xl:text-4xl">{player}</bdi>{' '}
              <p className="text-muted text-sm @3xl:text-xl">
                {[kindInWords(seat), doingOf(duel, seat)].filter(Boolean).join(' · ')}{' '}
                {signs.length > 0 && <b className="text-bad block font-semibold">{capitalized(signs.join(', '))}</b>}
              </p>
            </div>
            {started && (
              <p className="text-muted shrink-0 text-sm @3xl:text-xl">
                <b className="font-display text-ink text-3xl font-semibold @3xl:text-5xl">{Math.abs(speed)}</b> mph
                {speed < 0 && <span className="block"> in reverse</span>}
              </p>
            )}
            {controls && <div className="flex gap-1.5 @max-lg:basis-full">{controls(seat)}</div>}
          </li>
        );
      })}
    </ul>
  );
}
