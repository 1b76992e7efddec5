import { weapons, type Side, type Weapon, type WeaponCategory } from '@/lib/catalog';
import { armamentOf, type Armament, type Part } from '@/lib/layout';
import { atLeast, column, place, scenery } from '../blocks';
import { card, label, lettering, type Subject } from './cards';
import { fittingCards, inShells } from './fittings';
import { HIDDEN, OUTLINED, polygon, type Block, type PagePoint, type Shape } from '../primitives';

/** Half a barrel's width, at distances back from its muzzle. */
type Barrel = readonly (readonly [back: number, half: number])[];

const CHUTE: Barrel = [
  [0, 6],
  [6, 3],
];
// prettier-ignore
const BARRELS: Readonly<Record<WeaponCategory, Barrel>> = {
  'small-bore': [[0, 1.3], [7, 1.3], [7, 2.4]],
  'large-bore': [[0, 3.6], [5, 3.6], [5, 2.4]],
  rocket: [[0, 0], [5, 3.4]],
  laser: [[0, 0.6], [4, 2.6], [6, 1.4]],
  sonic: [[0, 7], [2, 7], [7, 1.6]],
  flamethrower: [[0, 4], [6, 1.6]],
  'dropped gas': CHUTE,
  'dropped liquid': CHUTE,
  'dropped solid': CHUTE,
  discharger: CHUTE,
};

/** The barrel that a weapon has when another stands in front of it. */
export const STUB = 8;

function directionOf(side: Side): PagePoint {
  const x = Number(side.includes('right')) - Number(side.includes('left'));
  const y = Number(side.includes('back')) - Number(side.includes('front'));
  return x && y ? [x * 0.6, y * 0.8] : [x, y];
}

export function barrel(category: WeaponCategory, [x, y]: PagePoint, side: Side, length: number, scale = 1): Shape {
  const [dx, dy] = directionOf(side);
  const profile = BARRELS[category];
  const whole = [...profile, [length / scale, profile.at(-1)?.[1] ?? 0] as const];
  const edge = (hand: number): PagePoint[] =>
    whole.map(([back, half]) => {
      const [along, across] = [length - back * scale, half * scale * hand];
      return [x + dx * along - dy * across, y + dy * along + dx * across];
    });
  return polygon([...edge(1), ...edge(-1).reverse()], { fill: 'accent', stroke: 'ink', weight: 0.7 });
}

/** Gives a block a barrel. It keeps room for a stub; `reach` is how much further the barrel goes. */
function armed(block: Block, category: WeaponCategory, side: Side, reach: number): Block {
  const [dx, dy] = directionOf(side).map(Math.sign) as [number, number];
  if (!dx && !dy) return block;
  const [x, y] = [dx < 0 ? STUB : 0, dy < 0 ? STUB : 0];
  const sunk = 3;
  const root: PagePoint = [
    x + block.width / 2 + dx * (block.width / 2 - sunk),
    y + block.height / 2 + dy * (block.height / 2 - sunk),
  ];
  const shapes = [barrel(category, root, side, sunk + STUB + reach)];
  return {
    width: block.width + Math.abs(dx) * STUB,
    height: block.height + Math.abs(dy) * STUB,
    pieces: [scenery(shapes), ...place(block, x, y)],
  };
}

/** Something that fires, to be drawn once it is known which way it points and how far off the body's edge is. */
export interface DrawnGun extends Armament {
  /** Without its barrel. */
  readonly block: Block;
}

export function aimed({ block, category }: DrawnGun, side: Side, reach = 0): Block {
  return category === 'discharger' ? block : armed(block, category, side, reach);
}

function heading({ abbr, name }: Weapon, notes: readonly string[]): Block {
  return atLeast(column([abbr ? lettering(abbr, 12) : label(name), label(notes.join(' '), 'muted')], 0), 16);
}

export function customCard(part: Part, side?: Side): Block {
  return card(part, column([label(part.name), label('custom', 'accent')], 0), side === 'underbody' ? HIDDEN : OUTLINED);
}

function gunBlock(subject: Subject, { part, weapon, side }: Armament): Block {
  if (!weapon) return customCard(part, side);
  const item = weapons.get(weapon.item);
  const upright = weapon.mount === null && (side === 'top' || side === 'underbody');
  const numeral = subject.numbers?.get(weapon.id);
  const notes = [numeral ? `#${numeral}` : '', weapon.spinal ? 'spinal' : '', upright ? side : ''];
  const own = card(
    part,
    heading(item, notes),
    side === 'underbody' ? HIDDEN : OUTLINED,
    item.category === 'discharger' ? 8 : 2,
  );
  return inShells(subject, weapon.id, column([own, ...fittingCards(part, weapon.fittings)], 0));
}

/** The unit's weapons, custom ones included. */
export function gunsOf(subject: Subject): DrawnGun[] {
  return armamentOf(subject).map((gun) => ({ ...gun, block: gunBlock(subject, gun) }));
}
