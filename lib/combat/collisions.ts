/** A collision as it falls on a vehicle's sheet. The sums are in `impact.ts`. */
import type { ArmorLocation } from '@/lib/catalog';
import { leadUnit } from '@/lib/design/queries';
import { collisionModifier } from '@/lib/stats/driving';
import { diceInWords } from '@/lib/stats/shots';
import { isBreached } from './condition';
import { meetHazard, withAftermath } from './control';
import { endMotion } from './drive';
import { takeHit } from './hits';
import { damageDealt, wallImpactOf, wallOutcome, type Collider, type Impact, type ImpactOutcome } from './impact';
import { hazardRisk } from './risk';
import { rollDamage, type Procedure, type Situation, type Combatant } from './state';
import { rowsOn } from './vehicle';

/** Where a vehicle is struck. */
export interface Contact {
  readonly unit: number;
  readonly side: ArmorLocation;
}

/** A ramplate or spikes go with the armor that they are on (p. 57). */
export function colliderOf(now: Situation, { unit, side }: Contact): Collider {
  const { design, figures } = now.vehicle;
  const struck = design.units[unit] ?? leadUnit(design);
  const rows = rowsOn(struck);
  const intact = !isBreached(now, unit, side);
  // A bumper holds one set, however many a design lists.
  const extraDice = Math.max(
    0,
    ...rows.map(({ ramDice = 0 }, nth) => (struck.fittings[nth]?.side === side ? ramDice : 0)),
  );
  return {
    speed: Math.abs(now.sheet.speed),
    modifier: collisionModifier(figures.weight),
    ramplate: intact && side === 'front' && rows.some(({ ramplate }) => ramplate),
    extraDice: intact ? extraDice : 0,
    frailty: Math.max(1, ...rows.map(({ collisionFactor = 1 }) => collisionFactor)),
  };
}

function extraRoll(label: string, { extraDice = 0 }: Collider): Procedure<number> {
  return rollDamage(label, 'It is added to the damage that they give.', { dice: extraDice, plus: 0 });
}

/** One roll serves both parties. */
export function* rollImpact({ dice, speed, ours, theirs }: Impact): Procedure<{ given: number; taken: number }> {
  const ram = yield* rollDamage(
    'Ram dice',
    `${diceInWords(dice)} for ${speed} mph. One roll serves both vehicles.`,
    dice,
  );
  if (speed === 0) return { given: 0, taken: 0 };
  return {
    given: damageDealt(ours, theirs, ram, yield* extraRoll('Bumper spikes', ours)),
    taken: damageDealt(theirs, ours, ram, yield* extraRoll('The other’s bumper spikes', theirs)),
  };
}

/** Control is rolled for at the speed from before (p. 20). What a skid then sheds comes off the new speed. */
function* beJolted(
  combatant: Combatant,
  { unit, side }: Contact,
  damage: number,
  { speedAfter, hazard }: Pick<ImpactOutcome, 'speedAfter' | 'hazard'>,
): Procedure {
  const { sheet } = combatant;
  const before = sheet.speed;
  if (damage > 0)
    yield* withAftermath(combatant, takeHit(combatant, { unit, target: side, damage, kind: 'collision' }));
  yield* meetHazard(combatant, hazardRisk(combatant, 'Collision', hazard));
  const left = Math.max(0, speedAfter - (Math.abs(before) - Math.abs(sheet.speed)));
  const speed = before < 0 ? 0 - left : left;
  if (speed !== sheet.speed) combatant.emit({ type: 'speed', speed });
  sheet.speed = speed;
  if (speed === 0) endMotion(combatant);
}

export function sufferImpact(
  combatant: Combatant,
  contact: Contact,
  impact: Impact,
  given: number,
  taken: number,
): Procedure {
  combatant.emit({ type: 'collision', impact, given, taken });
  return beJolted(combatant, contact, taken, impact.ours);
}

export function* hitWall(
  combatant: Combatant,
  kind: 'head-on' | 'sideswipe',
  contact: Contact,
  points?: number,
): Procedure {
  const collider = colliderOf(combatant, contact);
  const { speed, dice } = wallImpactOf(kind, collider);
  const ram = yield* rollDamage('Ram dice', `${diceInWords(dice)} for ${speed} mph.`, dice);
  const outcome = wallOutcome(kind, collider, ram, points);
  combatant.emit({ type: 'wall', speed, given: outcome.given, taken: outcome.taken, breaks: outcome.breaks });
  yield* beJolted(combatant, contact, outcome.taken, outcome);
}
