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
import { pointsLeft, roll, type Procedure, type Table } from './state';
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

function tiresDown(table: Table): Component[] {
  return isOnRoof(table) ? [] : tiresOf(table.vehicle).filter((tire) => pointsLeft(table.sheet, tire) > 0);
}

/** Our reading: every tire is within the inch. Gives all the damage done. */
function* blast(table: Table, { kind, tires, underbody, fire }: Counter, reachesBody: boolean): Procedure<number> {
  const struck = tiresDown(table);
  const pointsIn = (): number => struck.reduce((sum, tire) => sum + pointsLeft(table.sheet, tire), 0);
  const before = pointsIn();
  if (tires) yield* wearTires(table, struck, tires);
  if (kind === 'mines') loseWheels(table, struck);
  if (!underbody || !reachesBody) return before - pointsIn();
  const target = isOnRoof(table) ? 'top' : 'underbody';
  const blow = yield* rollBlow(`To the ${target}`, {
    kind: kind === 'mines' ? 'burst' : 'flame',
    roll: underbody,
    fire,
  });
  const hit: Hit = { unit: 0, target, ...blow };
  table.emit({ type: 'hit', hit, place: target });
  riskFire(table, hit, yield* takeHit(table, hit, false));
  return before - pointsIn() + hit.damage;
}

/** Mines count as enemy fire (p. 15). True if they go off. */
function* crossMines(table: Table, counter: Counter, passage: Passage): Procedure<boolean> {
  const isCertain = passage === 'near' || (table.vehicle.rules.touchyMines && table.sheet.motion?.kind === 'roll');
  const harmful = isCertain || (yield* isTriggered('Mines', passage));
  table.emit({ type: 'crossed', counter: 'mines', harmful });
  if (!harmful) return false;
  let damage = 0;
  function* explode(): Procedure {
    damage = yield* blast(table, counter, passage !== 'near');
  }
  yield* withAftermath(table, explode());
  if (damage > 0) yield* meetHazard(table, hazardRisk(table, 'Mines', enemyFireDifficulty(damage)));
  return true;
}

/** Spikes of any kind shred a tire and leave its wheel. */
function* crossSpikes(table: Table, { tires, fire }: Counter, passage: Passage): Procedure {
  const harmful = yield* isTriggered('Spikes', passage);
  table.emit({ type: 'crossed', counter: 'spikes', harmful });
  if (!harmful || !tires) return;
  const struck = tiresDown(table);
  const share = ({ wheel }: Component): number => (wheel && tireRows.get(wheel.tire.item).resistsSpikes ? 0.5 : 1);
  yield* withAftermath(table, wearTires(table, struck, tires, share));
  if (struck.length > 0) riskFire(table, { unit: 0, target: 'underbody', damage: 0, kind: 'soft', fire }, struck);
}

export function crossingRefusal(
  { vehicle }: Pick<Table, 'vehicle'>,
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
export function* cross(table: Table, counter: Counter, passage: Passage): Procedure<boolean> {
  const { vehicle, sheet, emit } = table;
  const { kind } = counter;
  if (kind === 'mines') return yield* crossMines(table, counter, passage);
  if (kind === 'spikes') {
    yield* crossSpikes(table, counter, passage);
    return false;
  }
  const paints = kind === 'paint' && !vehicle.fitted.some(({ shedsPaint }) => shedsPaint);
  emit({ type: 'crossed', counter: kind, harmful: paints || kind === 'debris' || kind === 'flaming-oil' });
  if (paints) sheet.paintedUntil = sheet.turn + PAINT_TURNS;
  if (kind === 'debris') yield* runOver(table, 'debris');
  if (kind === 'flaming-oil') {
    const oil = { label: 'oil', value: sheet.surface === 'oil' ? 0 : SURFACES.oil.adds };
    yield* meetHazard(table, hazardRisk(table, 'Flaming oil', 1, [oil]));
    yield* withAftermath(table, blast(table, counter, true));
  }
  return false;
}
