/** What to say across the table after a shot or a collision, so that the other player can mark it. */
import type { Deed } from '@/lib/combat/actions';
import type { CombatEvent } from '@/lib/combat/events';
import { AIMED_PARTS } from '@/lib/combat/targeting';
import type { CombatVehicle } from '@/lib/combat/vehicle';
import { triggersOf } from '@/lib/combat/volleys';
import { blowInWords } from '@/lib/combat/words';
import type { Game } from './game';

function ofShot(vehicle: CombatVehicle, { events, waiting }: Game, deed: Extract<Deed, { type: 'shoot' }>): string[] {
  const { aim, gunner } = deed;
  const aimed = gunner ? (triggersOf(vehicle).find(({ key }) => key === deed.trigger)?.aimed ?? []) : [];
  const hits = events.flatMap((event) => {
    if (event.type !== 'strike') return [];
    const { gun, blow } = event;
    const part = aim.part && aimed.some(({ key }) => key === gun.key) && AIMED_PARTS[aim.part].name.toLowerCase();
    return [`${gun.name} hits your ${part ? `${part}, from the ${aim.side}` : aim.side}: ${blowInWords(blow)}.`];
  });
  return hits.length > 0 || waiting ? hits : ['No hit.'];
}

/** The dice are given too, as one roll serves both sheets. */
function ofCollision(
  { impact: { speed, dice, ours, theirs }, given }: Extract<CombatEvent, { type: 'collision' }>,
  answers: readonly number[],
): string[] {
  const names = [
    dice.dice > 0 && 'Ram dice',
    speed > 0 && ours.extraDice && 'My bumper spikes',
    speed > 0 && theirs.extraDice && 'Your bumper spikes',
  ].filter(Boolean);
  return [
    [`I was at ${ours.speed} mph.`, ...names.map((name, nth) => `${name}: ${answers[nth]}.`)].join(' '),
    `You take ${given}, are left at ${theirs.speedAfter} mph, and face a D${theirs.hazard} hazard.`,
  ];
}

/** Empty if the last action is no business of anyone else's, or is not settled yet. */
export function toTell(vehicle: CombatVehicle, game: Game): string[] {
  const { last, events } = game;
  if (!last) return [];
  if (last.deed.type === 'shoot') return ofShot(vehicle, game, last.deed);
  return events.flatMap((event) => (event.type === 'collision' ? ofCollision(event, last.answers) : []));
}
