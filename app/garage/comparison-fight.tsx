import { useMemo, useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { OurReading } from '@/app/_components/calculators/answer';
import { useInputs } from '@/app/_components/calculators/use-inputs';
import { NumberInput } from '@/app/_components/form/number-input';
import { Notice } from '@/app/_components/ui/notice';
import { LONGEST_RANGE } from '@/lib/combat/actions';
import { MOST_TURNS } from '@/lib/combat/odds/breach';
import { orderedPairs, type Stance } from '@/lib/garage/matchups';
import type { Parked } from '@/lib/garage/search';
import { within } from '@/lib/play/calculators/inputs';
import { CHART_TOP_SPEED, SPEED_STEP } from '@/lib/stats/driving';
import { listed } from '@/lib/stats/words';
import { useMatchups } from './comparison-odds';
import { Pair } from './comparison-pair';

const INCHES = { min: 0, max: LONGEST_RANGE, decimal: true };
const MPH = { min: 0, max: CHART_TOP_SPEED, decimal: true, step: SPEED_STEP };
const FIELDS = [
  ['range', 'Range, inches', INCHES],
  ['speed', 'Firer’s mph', MPH],
  ['targetSpeed', 'Target’s mph', MPH],
] as const;

const stanceSchema = z.object({ range: within(INCHES), speed: within(MPH), targetSpeed: within(MPH) });
const USUAL: Stance = { range: 4, speed: 30, targetSpeed: 30 };

export function Fight({ designs }: { designs: readonly Parked[] }): ReactNode {
  const [stance, enter] = useInputs(stanceSchema, USUAL, { keepAs: 'comparison' });
  const { range, speed, targetSpeed } = stance;
  // The garage makes its list anew on every render, so those that were opened are held.
  const [opened] = useState(designs);
  const [attempt, setAttempt] = useState(0);
  const question = useMemo(() => {
    const fighters = opened.map(({ evaluation: { design, ruleset } }) => ({ design, ruleset }));
    return { fighters, stance: { range, speed, targetSpeed }, attempt };
  }, [opened, range, speed, targetSpeed, attempt]);
  const { matchups, fresh, failed } = useMatchups(question);
  const doubted = opened.filter(({ evaluation }) => evaluation.design.doubts?.length).map(({ name }) => name);
  return (
    <div
      role="region"
      aria-label="In a fight"
      tabIndex={0}
      className="space-y-3 overflow-y-auto overscroll-contain p-3 -outline-offset-2 sm:p-4"
    >
      <div className="flex flex-wrap items-end gap-x-3 gap-y-2">
        {FIELDS.map(([field, label, limits]) => (
          <div key={field} className="grid gap-0.5">
            <span className="text-xs font-medium">{label}</span>
            <NumberInput
              {...limits}
              label={label}
              value={stance[field]}
              onChange={(value) => enter({ [field]: value })}
            />
          </div>
        ))}
        <p className="text-muted min-w-60 flex-1 text-xs normal-nums">
          Fire: the mean turns to breach a side, when it is breached, and the chance of that before the ammunition is
          gone. Rams: the mean points before armor, then the mean that gets past it and the chance that any does.
        </p>
      </div>
      {doubted.length > 0 && (
        <Notice tone="warning">
          Not read in full: {listed(doubted)}. What is unread is not counted, and what was guessed may be wrong.
        </Notice>
      )}
      {failed ? (
        <Notice tone="error">
          The odds could not be worked out. Check the connection, then{' '}
          <button type="button" className="link" onClick={() => setAttempt(attempt + 1)}>
            try again
          </button>
          .
        </Notice>
      ) : (
        <div className="grid gap-3 sm:grid-cols-2">
          {orderedPairs(opened.length).map(([attacker, target], nth) => (
            <Pair
              key={nth}
              attacker={opened[attacker]?.name ?? ''}
              target={opened[target]?.name ?? ''}
              matchup={matchups[nth]}
              busy={nth >= fresh}
            />
          ))}
        </div>
      )}
      <OurReading>
        each of the crew fires every turn, for up to {MOST_TURNS} turns, from the side that does best, with the range
        and speeds held. Sustained fire and the wearing away of metal are counted; maneuvers, fire and dropped weapons
        are not. A side is breached when its armor is gone or damage gets past it. A ram’s speed is the collision speed:
        the two speeds added in a head-on, and the rammer’s own in a T-bone, which strikes the right side. Only the
        first unit of a rig is hit.
      </OurReading>
    </div>
  );
}
