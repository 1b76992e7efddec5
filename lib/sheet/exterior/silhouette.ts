/** A unit from above with its lid on, for the exterior card and the counters. */
import { bodies, endOf, SIDES, type Body, type WeaponCategory } from '@/lib/catalog';
import { spotsOn, type Spot } from '@/lib/design/weapon-edits';
import { drawn, place } from '../blocks';
import { bonnet, CABINS, HOLDS, shell, strut } from '../diagram/coachwork';
import { FRAME_LENGTH } from '../diagram/heavy-outlines';
import { halfWidths, type Hull } from '../diagram/hull';
import { outlineOf } from '../diagram/outlines';
import { fifthWheelPlate } from '../diagram/roofs';
import { barrel } from '../diagram/weapons';
import { circle, HAIRLINE, OUTLINED, path, rect, spaced, type Block, type PagePoint, type Shape } from '../primitives';
import type { ExteriorMount, ExteriorUnit } from './exterior';

const TIRE = { width: 20, length: 46 };
const MARGIN = 30;
/** More would not be told apart. The card's list has them all. */
const MOST_BARRELS = 5;
const STEEL = { ...OUTLINED, fill: 'muted' } as const;

function wheelShapes(hull: Hull, { position, guard, hub }: ExteriorUnit['wheels'][number], tandem: boolean): Shape[] {
  if (position.endsWith('inner')) return [];
  const { overhang, tuck } = hull.outline;
  const lone = position === 'front' || position === 'back';
  const ahead = tandem && endOf(position) === 'back' && !position.includes('second') ? TIRE.length + 6 : 0;
  const fromEnd = lone ? 2 : overhang[endOf(position) === 'front' ? 0 : 1] + TIRE.length / 2 + ahead;
  const y = endOf(position) === 'front' ? fromEnd : hull.length - fromEnd;
  const hand = position.includes('left') ? -1 : 1;
  const x = lone ? 0 : hand * (halfWidths(hull, y - 20, y + 20)[1] + TIRE.width / 2 - Math.max(tuck, -6) - 2);
  const edge = x + (hand * TIRE.width) / 2;
  return [
    strut(x, lone ? hull.length / 2 : y),
    ...(hub ? [circle(edge - hand * 4, y, 8, STEEL)] : []),
    rect(x - TIRE.width / 2, y - TIRE.length / 2, TIRE.width, TIRE.length, 6, { ...OUTLINED, fill: 'rubber' }),
    ...(guard
      ? [path({ stroke: 'ink', weight: 2.4 })`M${edge} ${y - 24}q${hand * 6} 1 ${hand * 6} 9v30q0 8 ${-hand * 6} 9`]
      : []),
  ];
}

function coachwork(hull: Hull): Shape[] {
  const { length, outline } = hull;
  const { cabin, hold } = outline;
  if (cabin === 'none') return hold ? HOLDS[hold].draw(hull, length * 0.3, length - outline.tail, 0) : [];
  if (outline.roof === 'coach') return CABINS.cab.draw(hull, 14, 90, 0);
  if (outline.roof === 'frame')
    return CABINS.cab.draw(hull, outline.narrowNose ? 108 : 18, length - FRAME_LENGTH - 26, 0);
  if (!hold) return CABINS[cabin].draw(hull, length * 0.34, length * 0.68, hull.width * 0.3);
  const [top, bottom] = hold === 'boot' ? [0.27, 0.76] : [0.2, 0.52];
  return [
    ...bonnet(hull, 24, length * top - 8, 0),
    ...CABINS[cabin].draw(hull, length * top, length * bottom, 0),
    ...HOLDS[hold].draw(hull, length * bottom + 9, length - outline.tail - 4, 0),
  ];
}

function couplingShapes({ length }: Hull, { family, tongueDp }: Body): Shape[] {
  if (family === 'tractor') return [{ ...fifthWheelPlate(50, 56), x: -25, y: length - 92 }];
  return tongueDp ? [path({ stroke: 'ink', weight: 3 })`M-30 0L0 -22L30 0`] : [];
}

function abreast(kinds: readonly WeaponCategory[], span: number): [WeaponCategory, number][] {
  const shown = kinds.slice(0, MOST_BARRELS);
  const step = Math.min(20, span / shown.length);
  return shown.map((kind, index) => [kind, (index - (shown.length - 1) / 2) * step]);
}

/** A point just inside the body, this far along a side from its middle. */
function berth(hull: Hull, { side, half }: Spot, along: number): PagePoint {
  const middle =
    hull.outline.roof === 'frame'
      ? hull.length - FRAME_LENGTH - 56
      : half === 'back'
        ? hull.length * 0.68
        : (hull.seam ?? hull.length) * 0.54;
  const y = side.includes('front') ? 14 : side.includes('back') ? hull.length - 14 : middle + along;
  const hand = Number(side.includes('right')) - Number(side.includes('left'));
  if (hand) return [hand * (halfWidths(hull, y)[0] - 12), y];
  return side === 'top' ? [0, y] : [along, y];
}

function portShapes(hull: Hull, { ports }: ExteriorUnit, spot: Spot): Shape[] {
  const { side, half = 'front' } = spot;
  const kinds = ports.filter((port) => port.side === side && (port.half ?? 'front') === half).map(({ kind }) => kind);
  return abreast(kinds, hull.width * 0.6).map(([kind, along]) => {
    const [x, y] = berth(hull, spot, along);
    const flush = side === 'top' || kind === 'discharger';
    return flush ? circle(x, y, 6, { ...OUTLINED, fill: 'accent' }) : barrel(kind, [x, y], side, 32, 1.6);
  });
}

function mountShapes(hull: Hull, { kind, side, half, ports }: ExteriorMount): Shape[] {
  const [inner, y] = berth(hull, { side, half }, 0);
  const x = inner + Math.sign(inner) * 24;
  const radius = side === 'top' ? Math.min(27, hull.width * 0.3) : 15;
  const round = kind === 'turret' || kind === 'cupola';
  return [
    ...abreast(ports, radius * 1.4).map(([port, along]) => barrel(port, [x + along, y], 'front', radius + 24, 1.6)),
    rect(x - radius, y - radius, 2 * radius, 2 * radius, round ? radius : 6, {
      ...OUTLINED,
      fill: 'body',
      weight: 1.6,
    }),
    circle(x, y, radius * 0.45, HAIRLINE),
  ];
}

function fittingShapes(hull: Hull, { name, side }: ExteriorUnit['fittings'][number]): Shape[] {
  const [nose] = halfWidths(hull, hull.outline.nose);
  if (name === 'Ramplate')
    return [path(STEEL)`M${-nose} -2L0 -12L${nose} -2V14L${nose - 16} 4H${16 - nose}L${-nose} 14Z`];
  if (name === 'Airdam')
    return [path(OUTLINED)`M${-nose} 16Q${-nose} -6 0 -6T${nose} 16Q${nose - 6} 1 0 1T${-nose} 16Z`];
  if (name === 'Spoiler')
    return [rect(-hull.width * 0.46, hull.length - 16, hull.width * 0.92, 14, 2, { ...OUTLINED, weight: 1.4 })];
  if (name !== 'Bumper Spikes') return [];
  const [base, out] = side === 'back' ? [hull.length, 11] : [0, -11];
  return spaced(8 - nose, nose - 8, 14).map((x) => path(STEEL)`M${x - 3} ${base}l3 ${out}l3 ${-out}Z`);
}

/** It is stretched to be at least `aspect` times as long as it is wide, to fill a long counter. */
export function silhouette(unit: ExteriorUnit, aspect = 0): Block {
  const body = bodies.get(unit.body);
  const outline = outlineOf(body);
  const length = Math.max(outline.length, (outline.width + 2 * MARGIN) * aspect - 2 * MARGIN);
  const hull = { outline, width: outline.width, length, seam: body.halves && length / 2 };
  const tandem = unit.wheels.some(({ position }) => position.includes('second'));
  const shapes = [
    ...unit.wheels.flatMap((wheel) => wheelShapes(hull, wheel, tandem)),
    ...shell(hull),
    ...coachwork(hull),
    ...couplingShapes(hull, body),
    ...unit.fittings.flatMap((fitting) => fittingShapes(hull, fitting)),
    ...spotsOn(body, SIDES)
      .filter(({ side }) => side !== 'underbody')
      .flatMap((spot) => portShapes(hull, unit, spot)),
    ...unit.mounts.filter(({ side }) => side !== 'underbody').flatMap((mount) => mountShapes(hull, mount)),
  ];
  const [width, height] = [hull.width + 2 * MARGIN, hull.length + 2 * MARGIN - 8];
  return { width, height, pieces: place(drawn(0, 0, shapes), width / 2, MARGIN - 4) };
}
