/** Dropped weapons' counters on the map: Classic pp. 32-33, and p. 56 for flaming oil and a flamethrower's smoke. */
import { counterById, type Counter } from '@/lib/combat/counters';
import { cross } from '@/lib/combat/crossing';
import type { Gun } from '@/lib/combat/guns';
import { PHASES } from '@/lib/combat/state';
import { blaming, type Field, type Fighter, type Marker } from './field';
import { crossing, distance, offset, overlap, type Box, type Point } from './geometry';

/** The squares beside a counter of mines or spikes. */
const SQUARE = 0.25;
const BLAST = 1;
const FLAMING_TURNS = 5;
const SMOKE_TURNS = 60;

const SMOKE = counterById('smokescreen/normal');

function lastPhase({ clock }: Field, { kind }: Counter): number {
  if (kind === 'paint') return (Math.floor(clock / PHASES) + 2) * PHASES - 1;
  if (kind === 'flaming-oil') return clock + FLAMING_TURNS * PHASES;
  return kind === 'smoke' ? clock + SMOKE_TURNS * PHASES : Infinity;
}

function lay(field: Field, by: Fighter, gun: Gun, counter: Counter, { x, y }: Point, heading: number): void {
  const box = { x, y, heading, halfLength: counter.length / 2, halfWidth: counter.width / 2 };
  const from = field.clock + Number(counter.kind === 'flaming-oil');
  // Those already over it make no check until they come back to it.
  const passing = field.fighters.filter((fighter) => fighter === by || overlap(fighter.box, box));
  field.markers.push({ counter, box, by, gun, from, until: lastPhase(field, counter), passing });
}

/** A turret drops behind. */
export function drop(field: Field, by: Fighter, gun: Gun, counter: Counter): void {
  const { box } = by;
  const side = gun.weapon.mount === null ? gun.weapon.side : 'back';
  const leadingEdge = side.includes('back') ? -box.halfLength : side.includes('front') ? box.halfLength : 0;
  const aside = side.includes('right') ? 0.5 : side.includes('left') ? -0.5 : 0;
  lay(field, by, gun, counter, offset(box, leadingEdge - counter.length / 2, aside), box.heading);
}

export function layFlameSmoke(field: Field, by: Fighter, gun: Gun, from: Point, heading: number): void {
  if (SMOKE) lay(field, by, gun, SMOKE, offset({ ...from, heading }, SMOKE.length / 2, 0), heading);
}

/** A flaming slick leaves smoke. */
export function clearSpent(field: Field): void {
  if (field.markers.every(({ until }) => until > field.clock)) return;
  const spent = field.markers.filter(({ until }) => until <= field.clock);
  field.markers = field.markers.filter(({ until }) => until > field.clock);
  for (const { counter, by, gun, box } of spent) {
    if (counter.kind === 'flaming-oil' && SMOKE)
      lay(field, by, gun, { ...SMOKE, width: counter.width, length: counter.length }, box, box.heading);
  }
}

function setOff(field: Field, fighter: Fighter, marker: Marker, isOver: boolean): void {
  const { counter, by, gun, box } = marker;
  const blame = { by, how: 'counter', gun, side: 'underbody' } as const;
  if (!blaming(field, blame, cross(fighter, counter, isOver ? 'over' : 'beside'))) return;
  field.markers = field.markers.filter((other) => other !== marker);
  if (!fighter.vehicle.rules.touchyMines) return;
  for (const other of field.fighters) {
    if (other !== fighter && overlap(other.box, box, BLAST)) blaming(field, blame, cross(other, counter, 'near'));
  }
}

function isNear(marker: Box, box: Box): boolean {
  return Math.abs(marker.x - box.x) + Math.abs(marker.y - box.y) < 2 + 2 * marker.halfLength;
}

/** After each piece of a move. `beyond` is a little further on, so that a counter straight ahead is checked as run over. */
export function meetMarkers(field: Field, fighter: Fighter, beyond: Box): void {
  const { box, sheet } = fighter;
  let surface: typeof sheet.surface = 'road';
  for (const marker of field.markers) {
    const { kind } = marker.counter;
    if (kind === 'smoke' || marker.from > field.clock) continue;
    const reach = kind === 'mines' || kind === 'spikes' ? SQUARE : 0;
    const isThere = isNear(marker.box, box) && !!overlap(box, marker.box, reach);
    const wasThere = marker.passing.includes(fighter);
    if (isThere && (kind === 'oil' || kind === 'flaming-oil' || kind === 'ice'))
      surface = kind === 'ice' ? 'ice' : 'oil';
    if (isThere === wasThere) continue;
    marker.passing = isThere ? [...marker.passing, fighter] : marker.passing.filter((other) => other !== fighter);
    if (isThere) setOff(field, fighter, marker, !!(overlap(box, marker.box) ?? overlap(beyond, marker.box)));
  }
  sheet.surface = surface;
}

/** The inches of smoke, paint and burning oil between two points. Clouds that lie on each other count once. */
export function smokeBetween({ markers, clock }: Field, from: Point, to: Point): number {
  const stretches: [number, number][] = [];
  for (const { counter, box, from: since } of markers) {
    const hides =
      counter.kind === 'smoke' || counter.kind === 'paint' || (counter.kind === 'flaming-oil' && since <= clock);
    const stretch = hides && crossing(box, from, to);
    if (stretch) stretches.push(stretch);
  }
  let [share, reached] = [0, 0];
  for (const [enters, leaves] of stretches.sort((a, b) => a[0] - b[0])) {
    share += Math.max(0, leaves - Math.max(enters, reached));
    reached = Math.max(reached, leaves);
  }
  return share * distance(from, to);
}
