/** The damage of sliding, rolling and vaulting: Classic pp. 17-18, and p. 24 off-road. */
import type { Facing } from '@/lib/catalog';
import type { DamageRoll } from '@/lib/stats/dice';
import { collisionModifier, ramDice } from '@/lib/stats/driving';
import { diceInWords } from '@/lib/stats/shots';
import { isCycle } from './condition';
import { takeHit } from './hits';
import { timesModifier } from './impact';
import { OPPOSITES } from './paths';
import { mark, pick, pointsLeft, roll, rollDamage, type Motion, type Procedure, type Combatant } from './state';
import { tiresOf, type Component } from './vehicle';

type Roll = Extract<Motion, { kind: 'roll' }>;

const SIDES = [{ name: 'left' }, { name: 'right' }] as const;

/** With `share`, a tire takes only that much of what is rolled, rounded down. */
export function* wearTires(
  combatant: Combatant,
  tires: readonly Component[],
  damage: DamageRoll,
  share: (tire: Component) => number = () => 1,
): Procedure {
  const worn = tires.filter((one) => pointsLeft(combatant.sheet, one) > 0);
  const amongMany = damage.dice === 0 && damage.plus > 0 && worn.length > 2;
  if (amongMany) combatant.emit({ type: 'tires-worn', tires: worn.length, points: damage.plus });
  for (const tire of worn) {
    const points = yield* rollDamage(tire.name, `It takes ${diceInWords(damage)}.`, damage);
    mark(combatant, tire, Math.floor(points * share(tire)), amongMany);
  }
}

function sideDown({ quarters = 0, onto = 'right' }: Roll): Facing {
  return (['underbody', onto, 'top', OPPOSITES[onto]] as const)[quarters % 4] ?? 'underbody';
}

/** The tires take it for the underbody, for as long as any is left. */
function* land(combatant: Combatant, onto: Facing, damage: DamageRoll, modifier = 1): Procedure {
  const tires = tiresOf(combatant.vehicle, 0).filter((tire) => pointsLeft(combatant.sheet, tire) > 0);
  combatant.emit({ type: 'tumble', onto });
  if (onto === 'underbody' && tires.length > 0) return yield* wearTires(combatant, tires, damage, () => modifier);
  const rolled = yield* rollDamage('Roll damage', `${diceInWords(damage)} to the ${onto}.`, damage);
  if (rolled > 0)
    yield* takeHit(combatant, { unit: 0, target: onto, damage: timesModifier(rolled, modifier), kind: 'roll' });
}

/** It goes over on the tires of the side that would land first, and turns two sides for each inch that it flies. */
function* vault(combatant: Combatant, motion: Roll): Procedure {
  const { vehicle, sheet } = combatant;
  const tires = tiresOf(vehicle, 0);
  const leading = tires.filter(({ wheel }) => wheel?.position.includes(motion.onto ?? 'right'));
  yield* wearTires(combatant, leading.length > 0 ? leading : tires, { dice: 3, plus: 0 });
  const inches = yield roll('Vault', 'It flies this many inches.');
  combatant.emit({ type: 'vault', inches });
  motion.quarters = (motion.quarters ?? 0) + 2 * inches;
  yield* land(combatant, sideDown(motion), ramDice(Math.abs(sheet.speed)), collisionModifier(vehicle.figures.weight));
}

export function* startRoll(combatant: Combatant, vaults: boolean): Procedure {
  const { motion } = combatant.sheet;
  if (motion?.kind !== 'roll') return;
  motion.onto ??= (yield* pick('Which side lands first', SIDES))?.name;
  if (vaults) yield* vault(combatant, motion);
}

/** A quarter turn, on each move of a roll. */
export function tumble(combatant: Combatant, motion: Roll): Procedure {
  motion.quarters = (motion.quarters ?? 0) + 1;
  return land(combatant, sideDown(motion), { dice: 1, plus: combatant.sheet.surface === 'off-road' ? -2 : 0 });
}

export function isOnRoof({ sheet: { motion, lying } }: Combatant): boolean {
  return (motion?.kind === 'roll' ? sideDown(motion) : lying) === 'top';
}

/** A cycle cannot be ridden after a roll, however it lands. */
export function comeToRest({ vehicle, sheet, emit }: Combatant, motion: Roll): void {
  const down = sideDown(motion);
  if (down === 'underbody' && !isCycle(vehicle)) return;
  sheet.lying = down === 'underbody' ? (motion.onto ?? 'right') : down;
  emit({ type: 'overturned', lying: sheet.lying });
}
