import type { ReactNode } from 'react';
import { Answer } from '@/app/_components/calculators/answer';
import type { Deed } from '@/lib/combat/actions';
import { colliderOf } from '@/lib/combat/collisions';
import { impactIn } from '@/lib/combat/deeds';
import { wallImpactOf, wallOutcome, type ImpactOutcome } from '@/lib/combat/impact';
import { ramDamage } from '@/lib/combat/odds/rams';
import type { Situation } from '@/lib/combat/state';
import { diceInWords } from '@/lib/stats/shots';

export type Crash = Extract<Deed, { type: 'collide' | 'wall' }>;

export function speedAndDice(now: Situation, crash: Crash): string {
  const { speed, dice } =
    crash.type === 'wall' ? wallImpactOf(crash.kind, colliderOf(now, crash.contact)) : impactIn(now, crash);
  return `${dice.dice > 0 ? diceInWords(dice) : 'No dice'} at ${speed} mph`;
}

function aftermath({ speedAfter, hazard }: Pick<ImpactOutcome, 'speedAfter' | 'hazard'>): string {
  return `left at ${speedAfter} mph, with a D${hazard} hazard`;
}

function linesOf(now: Situation, crash: Crash): string[] {
  if (crash.type === 'collide') {
    const impact = impactIn(now, crash);
    const { given, taken } = ramDamage(impact);
    return [
      `You take ${taken.toFixed(1)} on average, and are ${aftermath(impact.ours)}.`,
      `They take ${given.toFixed(1)} on average, and are ${aftermath(impact.theirs)}.`,
    ];
  }
  const own = colliderOf(now, crash.contact);
  const stands = aftermath(wallOutcome(crash.kind, own, 0));
  if (!crash.points) return [`You are ${stands}.`];
  const breaks = aftermath(wallOutcome(crash.kind, own, Infinity, crash.points));
  return [`If it stands, you are ${stands}.`, `If it breaks, you are ${breaks}.`];
}

/** All that is known before the dice are rolled. */
export function RamForecast({ now, crash }: { now: Situation; crash: Crash }): ReactNode {
  return (
    <Answer label="Before the dice" value={speedAndDice(now, crash)}>
      {linesOf(now, crash).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Answer>
  );
}
