/** Driving over a dropped weapon's counter: Classic pp. 32-33, with AVRO's rulings on mines and spikes. */
import { tires as tireRows } from '@/lib/catalog';
import type { Hit } from './actions';
import { riskFire } from './burning';
import { meetHazard, withAftermath } from './control';
import type { Counter } from './counters';
import { runOver } from './drive';
import { loseWheels, takeHit } from './hits';
import { hazardRisk } from './risk';
import { isOnRoof, wearTires } from './rolling';
import { rollBlow } from './shots';
import { pointsLeft, roll, type Procedure, type Combatant } from './state';
import { enemyFireDifficulty, SURFACES } from './tables';
import { tiresOf, type Component } from './vehicle';

/** Over the counter, through a square beside it, or within an inch when another vehicle sets mines off. */
export type Passage = 'over' | 'beside' | 'near';

/** After the turn that it lands in. */
const PAINT_TURNS = 3;

function* isTriggered(label: string, passage: Passage): Procedure<boolean> {
  const most = passage === 'over' ? 4 : 2;
  return (yield roll(label, `1–${most}: the tires find them.`)) <= most;
}

function tiresDown(combatant: Combatant): Component[] {
  return isOnRoof(combatant) ? [] : tiresOf(combatant.vehicle).filter((tire) => pointsLeft(combatant.sheet, tire) > 0);
}

/** Our reading: every tire is within the inch. Gives all the damage done. */
function* blast(
  combatant: Combatant,
  { kind, tires, underbody, fire }: Counter,
  reachesBody: boolean,
): Procedure<number> {
  const struck = tiresDown(combatant);
  const pointsIn = (): number => struck.reduce((sum, tire) => sum + pointsLeft(combatant.sheet, tire), 0);
  const before = pointsIn();
  if (tires) yield* wearTires(combatant, struck, tires);
  if (kind === 'mines') loseWheels(combatant, struck);
  if (!underbody || !reachesBody) return before - pointsIn();
  const target = isOnRoof(combatant) ? 'top' : 'underbody';
  const blow = yield* rollBlow(`To the ${target}`, {
    kind: kind === 'mines' ? 'burst' : 'flame',
    roll: underbody,
    fire,
  });
  const hit: Hit = { unit: 0, target, ...blow };
  combatant.emit({ type: 'hit', hit, place: target });
  riskFire(combatant, hit, yield* takeHit(combatant, hit, false));
  return before - pointsIn() + hit.damage;
}

/** Mines count as enemy fire (p. 15). True if they go off. */
function* crossMines(combatant: Combatant, counter: Counter, passage: Passage): Procedure<boolean> {
  const isCertain =
    passage === 'near' || (combatant.vehicle.rules.touchyMines && combatant.sheet.motion?.kind === 'roll');
  const harmful = isCertain || (yield* isTriggered('Mines', passage));
  combatant.emit({ type: 'crossed', counter: 'mines', harmful });
  if (!harmful) return false;
  let damage = 0;
  function* explode(): Procedure {
    damage = yield* blast(combatant, counter, passage !== 'near');
  }
  yield* withAftermath(combatant, explode());
  if (damage > 0) yield* meetHazard(combatant, hazardRisk(combatant, 'Mines', enemyFireDifficulty(damage)));
  return true;
}

/** Spikes of any kind shred a tire and leave its wheel. */
function* crossSpikes(combatant: Combatant, { tires, fire }: Counter, passage: Passage): Procedure {
  const harmful = yield* isTriggered('Spikes', passage);
  combatant.emit({ type: 'crossed', counter: 'spikes', harmful });
  if (!harmful || !tires) return;
  const struck = tiresDown(combatant);
  const share = ({ wheel }: Component): number => (wheel && tireRows.get(wheel.tire.item).resistsSpikes ? 0.5 : 1);
  yield* withAftermath(combatant, wearTires(combatant, struck, tires, share));
  if (struck.length > 0) riskFire(combatant, { unit: 0, target: 'underbody', damage: 0, kind: 'soft', fire }, struck);
}

export function crossingRefusal(
  { vehicle }: Pick<Combatant, 'vehicle'>,
  { kind }: Counter,
  passage: Passage,
): string | null {
  if (passage === 'beside' && kind !== 'mines' && kind !== 'spikes')
    return 'Only mines and spikes reach the squares beside them.';
  const isNear = kind === 'mines' && vehicle.rules.touchyMines;
  return passage === 'near' && !isNear
    ? 'Only under AVRO’s rulings do mines harm a vehicle that did not set them off.'
    : null;
}

/** True if the counter is used up. Oil and ice do nothing by themselves: they are surfaces. */
export function* cross(combatant: Combatant, counter: Counter, passage: Passage): Procedure<boolean> {
  const { vehicle, sheet, emit } = combatant;
  const { kind } = counter;
  if (kind === 'mines') return yield* crossMines(combatant, counter, passage);
  if (kind === 'spikes') {
    yield* crossSpikes(combatant, counter, passage);
    return false;
  }
  const paints = kind === 'paint' && !vehicle.fitted.some(({ shedsPaint }) => shedsPaint);
  emit({ type: 'crossed', counter: kind, harmful: paints || kind === 'debris' || kind === 'flaming-oil' });
  if (paints) sheet.paintedUntil = sheet.turn + PAINT_TURNS;
  if (kind === 'debris') yield* runOver(combatant, 'debris');
  if (kind === 'flaming-oil') {
    const oil = { label: 'oil', value: sheet.surface === 'oil' ? 0 : SURFACES.oil.adds };
    yield* meetHazard(combatant, hazardRisk(combatant, 'Flaming oil', 1, [oil]));
    yield* withAftermath(combatant, blast(combatant, counter, true));
  }
  return false;
}
