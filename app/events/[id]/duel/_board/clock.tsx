import type { ReactNode } from 'react';
import { withNamesApart } from '@/app/events/_client/names-apart';
import { PHASES } from '@/lib/combat/state';
import { inchesInWords } from '@/lib/combat/terms';
import type { SharedDuel } from '@/lib/events/duel/api';
import { headlineOf, playerOf } from '@/lib/events/duel/prompts';
import { isolated } from '@/lib/sheet/page/scripts';

/** Its sizes follow its container's width, so that it can be read across a room. */
export function Clock({ duel, children }: { duel: SharedDuel; children?: ReactNode }): ReactNode {
  const { turn, phase, order, finished } = duel;
  const headline = withNamesApart(headlineOf(duel), duel.vehicles);
  const moves = order.map(({ entry, inches }) => `${isolated(playerOf(duel, entry) ?? '')} ${inchesInWords(inches)}`);
  return (
    <section
      aria-label="Clock"
      className="bg-panel border-l-accent @container grid grid-cols-1 gap-2 rounded-sm border border-l-4 p-3 sm:p-4"
    >
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <h2 className="text-3xl @3xl:text-6xl">
          Turn {turn}, phase {phase}
        </h2>
        <div aria-hidden className="flex gap-1">
          {Array.from({ length: PHASES }, (_, nth) => (
            <span
              key={nth}
              className={`h-3 w-4 rounded-xs @3xl:h-5 @3xl:w-12 ${nth + 1 === phase ? 'bg-accent' : nth < phase ? 'bg-ink' : 'bg-line'}`}
            />
          ))}
        </div>
      </div>
      <p
        role="status"
        className="font-display text-accent min-h-[2lh] text-2xl leading-tight font-semibold wrap-anywhere @xl:min-h-0 @3xl:text-5xl"
      >
        {headline}
      </p>
      {children}
      <p className="text-muted min-h-lh wrap-anywhere @3xl:text-2xl">
        {!finished && moves.length > 0 && `To move, in order: ${moves.join(', ')}`}
      </p>
    </section>
  );
}
