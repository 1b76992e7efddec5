/** Damage going through layers: Classic pp. 28-30, p. 46 for what people wear, and p. 49 for metal. */
import type { Hit } from './actions';
import { mark, pointsLeft, type Procedure, type Combatant } from './state';
import { rowsOn, type Component } from './vehicle';

export interface Strike extends Combatant {
  readonly hit: Hit;
  /** The damage dice that are yet to strip metal, where they were counted. They strip the first that they meet. */
  readonly dice: { strips: number | undefined };
}

/** Metal stops this many times its value in a collision. */
const METAL_IN_CRASHES = 3;

export function isCrash({ kind }: Hit): boolean {
  return kind === 'collision' || kind === 'roll';
}

/** The lowest face of a damage die that strips a point of metal. */
export function strippingFace(kind: Hit['kind']): number {
  return kind === 'burst' ? 5 : 6;
}

function* throughMetal(strike: Strike, metal: Component, points: number): Procedure<number> {
  const { hit, dice } = strike;
  const value = pointsLeft(strike.sheet, metal);
  const stopped = Math.min(points, isCrash(hit) ? METAL_IN_CRASHES * value : value);
  strike.emit({ type: 'stopped', part: metal, points: stopped });
  if (isCrash(hit)) {
    mark(strike, metal, Math.min(Math.ceil(stopped / METAL_IN_CRASHES), Math.ceil(value / 2)));
  } else if (dice.strips !== undefined) {
    mark(strike, metal, dice.strips);
    dice.strips = 0;
  } else {
    const face = strippingFace(hit.kind);
    const label = `How many damage dice showed ${face === 5 ? '5 or 6' : '6'}?`;
    const detail = `Each strips a point from the ${metal.name.toLowerCase()}.`;
    mark(strike, metal, yield { label, detail, most: Math.min(value, Math.ceil(hit.damage / face)) });
  }
  return points - stopped;
}

/** A safety seat takes its half before the occupant's armor. Only impact armor helps in a crash. */
function* ontoOccupant(strike: Strike, layers: readonly Component[], incoming: number): Procedure<number> {
  const occupant = layers.at(-1)?.person;
  let points = yield* throughEach(
    strike,
    layers.filter(({ section }) => section !== 'crew'),
    incoming,
  );
  if (points > 0 && occupant && rowsOn(occupant).some(({ cushions }) => cushions)) {
    points = Math.ceil(points / 2);
    strike.emit({ type: 'halved', by: 'the safety seat', points });
  }
  return yield* throughEach(
    strike,
    layers.filter(({ person, row }) => person ?? row?.worksInCrashes),
    points,
  );
}

/** Reflective armor halves a laser once. */
function* throughEach(strike: Strike, layers: readonly Component[], incoming: number): Procedure<number> {
  const { kind } = strike.hit;
  const standing = layers.filter((layer) => pointsLeft(strike.sheet, layer) > 0);
  const halved = kind === 'laser' && incoming > 0 && standing.some(({ reflective }) => reflective);
  let points = halved ? Math.floor(incoming / 2) : incoming;
  if (halved) strike.emit({ type: 'halved', by: 'reflective armor', points });
  for (const layer of standing) {
    if (kind === 'flame' && layer.person && layer.fireproof) points = Math.floor(points / 2);
    if (points === 0) break;
    if (kind === 'soft' && layer.section !== 'crew' && !layer.wheel) {
      strike.emit({ type: 'stopped', part: layer, points });
      return 0;
    }
    points = layer.metal ? yield* throughMetal(strike, layer, points) : mark(strike, layer, points);
  }
  return points;
}

/** Returns what is left after these layers, the outermost first. */
export function through(strike: Strike, layers: readonly Component[], points: number): Procedure<number> {
  const isOccupant = isCrash(strike.hit) && !strike.byHand && !!layers.at(-1)?.person;
  return (isOccupant ? ontoOccupant : throughEach)(strike, layers, points);
}
