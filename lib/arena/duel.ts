/** One duel from start to finish: the order of a phase, and who has won. */
import { helplessness, isCycle, reachableSpeeds, startingSpeeds } from '@/lib/combat/condition';
import { counterById } from '@/lib/combat/counters';
import { endPhase, perform } from '@/lib/combat/deeds';
import { gunsOf, roundsLeft } from '@/lib/combat/guns';
import { immobility, isArmed, killsOf } from '@/lib/combat/kills';
import { discharge, shoot, type Attack } from '@/lib/combat/shots';
import { blankSheet, PHASES } from '@/lib/combat/state';
import { sufferAttack } from '@/lib/combat/under-fire';
import type { CombatVehicle } from '@/lib/combat/vehicle';
import { freeFirers, orderRefusal } from '@/lib/combat/volleys';
import { solidsOf, type Arena } from './arenas';
import { blaming, resolve, type Driver, type Field, type Fighter, type Watcher } from './field';
import { bearing, STEP_DEGREES, turned, type Pose } from './geometry';
import { clearSpent, drop, layFlameSmoke } from './markers';
import { move, noteCrash } from './movement';
import { judge, note } from './record';

const STARTING_SPEED = 20;
/** A duel is called after so many turns, or so many in which nothing was damaged. */
export const MOST_TURNS = 60;
export const QUIET_TURNS = 20;
/** The same, once no two vehicles can move. */
export const STRANDED_TURNS = 11;

export interface Starter {
  readonly vehicle: CombatVehicle;
  readonly driver: Driver;
  readonly start: Pose;
}

function enter(field: Field, { vehicle, driver, start }: Starter): void {
  const fighter: Fighter = {
    index: field.fighters.length,
    vehicle,
    driver,
    sheet: blankSheet(),
    record: { dealt: {}, rams: 0, crashes: 0, walls: 0, end: undefined, lastBlow: undefined },
    // A cycle's counter is half an inch square (Classic pp. 11 and 18).
    box: { x: start.x, y: start.y, heading: start.heading, halfLength: isCycle(vehicle) ? 0.25 : 0.5, halfWidth: 0.25 },
    course: start.heading,
    skid: 0,
    flight: 0,
    fishtail: 0,
    spin: 1,
    touching: [],
    out: false,
    battered: { front: 0, right: 0, left: 0, back: 0 },
    emit(event) {
      note(field, fighter, event);
      noteCrash(field, fighter, event);
      field.watcher?.event(fighter, event);
      if (event.type !== 'dropped') return;
      const [gun, counter] = [gunsOf(vehicle).find(({ key }) => key === event.gun.key), counterById(event.counter)];
      if (gun && counter) drop(field, fighter, gun, counter);
    },
  };
  field.fighters.push(fighter);
  resolve(field, perform(fighter, { type: 'start', speed: Math.min(STARTING_SPEED, startingSpeeds(vehicle)[1]) }));
}

function changeSpeed(field: Field, fighter: Fighter): void {
  if (fighter.out || helplessness(fighter)) return;
  const [least, most] = reachableSpeeds(fighter);
  const speed = Math.max(least, Math.min(most, fighter.driver.speed(field, fighter, least, most)));
  if (speed !== fighter.sheet.speed) resolve(field, perform(fighter, { type: 'speed', speed }));
}

/** The faster first, then the better reflexes (p. 8). Our reading: a tie goes by a die that is rolled each turn. */
function orderOfMovement({ fighters }: Field, ties: readonly number[]): Fighter[] {
  return fighters.toSorted(
    (a, b) =>
      Math.abs(b.sheet.speed) - Math.abs(a.sheet.speed) ||
      b.sheet.reflexes - a.sheet.reflexes ||
      (ties[b.index] ?? 0) - (ties[a.index] ?? 0),
  );
}

interface Incoming {
  readonly by: Fighter;
  readonly at: Fighter;
  readonly attack: Attack;
}

function openFire(field: Field, by: Fighter, incoming: Incoming[]): void {
  while (!by.out && by.sheet.acted.length < by.vehicle.people.length && freeFirers(by).length > 0) {
    const firing = by.driver.fire(field, by);
    if (!firing) return;
    if ('drop' in firing) {
      resolve(field, discharge(by, firing.drop, false));
      continue;
    }
    const { order, at, from } = firing;
    const refusal = orderRefusal(by, order);
    if (refusal) throw new Error(`A driver gave an order that the rules forbid. ${refusal}`);
    const flamers = order.trigger.aimed.filter(
      (gun) => gun.item.category === 'flamethrower' && roundsLeft(by, gun, gun.rounds.length - 1) > 0,
    );
    const attacks = resolve(field, shoot(by, order));
    for (const attack of attacks) incoming.push({ by, at, attack });
    field.watcher?.shot(by, order, from, at, attacks.length > 0);
    for (const gun of flamers)
      layFlameSmoke(field, by, gun, from, turned(by.box.heading, Math.round(bearing(by.box, at.box) / STEP_DEGREES)));
  }
}

/** All of a phase's fire is declared before any of it lands (p. 25). */
function exchangeFire(field: Field, inOrder: readonly Fighter[]): void {
  const incoming: Incoming[] = [];
  for (const fighter of inOrder) openFire(field, fighter, incoming);
  for (const { by, at, attack } of incoming) {
    if (!attack.part) for (const { damage } of attack.blows) at.battered[attack.side] += damage;
    blaming(field, { by, how: 'shot', gun: attack.gun, side: attack.part ?? attack.side }, sufferAttack(at, attack));
  }
}

/** Mobility and firepower, whatever the rules call a kill. */
function pointsLost(fighter: Fighter): number {
  const isDisarmed = fighter.vehicle.rules.splitKills
    ? killsOf(fighter).firepower
    : !isArmed(fighter) && !!fighter.record.end;
  return fighter.out ? 3 : Number(immobility(fighter) !== null) + Number(isDisarmed);
}

/** The last one left; or, if the duel is called, the one that has lost fewest kills. Null is a draw. */
function winnerOf({ fighters }: Field): Fighter | null {
  const [first, second] = fighters.toSorted((a, b) => pointsLost(a) - pointsLost(b));
  return first && second && pointsLost(first) < pointsLost(second) ? first : null;
}

function isOver({ fighters, clock, lastHarm }: Field): boolean {
  const standing = fighters.reduce((sum, { out }) => sum + Number(!out), 0);
  const quiet = (clock - lastHarm) / PHASES;
  if (standing < 2 || clock >= MOST_TURNS * PHASES || quiet >= QUIET_TURNS) return true;
  return quiet >= STRANDED_TURNS && fighters.filter((fighter) => !immobility(fighter)).length < 2;
}

export interface DuelEnding {
  readonly field: Field;
  readonly winner: Fighter | null;
  readonly turns: number;
}

export function fight(
  arena: Arena,
  entrants: readonly Starter[],
  throwDie: Field['throwDie'],
  watcher?: Watcher,
): DuelEnding {
  const field: Field = {
    arena,
    solids: solidsOf(arena),
    fighters: [],
    markers: [],
    clock: 0,
    lastHarm: 0,
    blame: null,
    throwDie,
    watcher,
  };
  for (const entrant of entrants) enter(field, entrant);
  watcher?.phaseEnds(field);
  const { fighters } = field;
  let ties: number[] = [];
  do {
    const isNewTurn = field.clock % PHASES === 0;
    if (field.clock > 0) for (const fighter of fighters) resolve(field, endPhase(fighter));
    if (isNewTurn) ties = fighters.map(() => throwDie(1000));
    if (isNewTurn) for (const fighter of orderOfMovement(field, ties)) changeSpeed(field, fighter);
    const inOrder = orderOfMovement(field, ties);
    for (const fighter of inOrder) move(field, fighter);
    exchangeFire(field, inOrder);
    if (isNewTurn || field.lastHarm === field.clock) fighters.forEach(judge);
    clearSpent(field);
    field.clock += 1;
    watcher?.phaseEnds(field);
  } while (!isOver(field));
  fighters.forEach(judge);
  return { field, winner: winnerOf(field), turns: Math.ceil(field.clock / PHASES) };
}
