import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodies, SIDES } from '@/lib/catalog';
import { newDesign, newUnit } from '@/lib/design/create';
import { defaultDesign } from '@/lib/design/default';
import { addCrew, addFitting, addMount, addWeapon, edit, setPlant, valueAt } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { layoutOf } from '@/lib/layout';
import { arbitraryDesign } from '@/lib/testing/arbitrary-design';
import { drawDesign, isFlagged } from '.';
import type { Bounds, Part, Piece } from '../primitives';

const SLACK = 0.01;

function overlap(a: Bounds, b: Bounds): boolean {
  const shared = (start: 'x' | 'y', size: 'width' | 'height'): number =>
    Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
  return shared('x', 'width') > SLACK && shared('y', 'height') > SLACK;
}

function within({ x, y, width, height }: Bounds, room: Pick<Bounds, 'width' | 'height'>): boolean {
  return x > -SLACK && y > -SLACK && x + width < room.width + SLACK && y + height < room.height + SLACK;
}

function partsIn(pieces: readonly Piece[]): (Piece & Part)[] {
  return pieces.flatMap((piece) => (piece.part ? { ...piece, ...piece.part } : []));
}

function faultsOf(design: Design): string[] {
  const drawing = drawDesign(design);
  const parts = partsIn(drawing.pieces);
  const faults = /NaN|Infinity|null/.test(
    JSON.stringify(drawing.pieces.map(({ shapes }) => shapes.filter(({ kind }) => kind !== 'text'))),
  )
    ? ['a length is not a number']
    : [];
  parts.forEach((part, index) => {
    const marks = part.shapes.filter((shape) => shape.kind === 'text' || shape.kind === 'boxes');
    if (!within(part, drawing)) faults.push(`${part.key} is clipped`);
    if (valueAt(design, part.path) == null) faults.push(`${part.key} points at no field`);
    if (!marks.every((mark) => within(mark, part))) faults.push(`${part.key} spills over`);
    if (marks.some((mark, nth) => marks.slice(0, nth).some((other) => overlap(mark, other))))
      faults.push(`${part.key} is overprinted`);
    for (const other of parts.slice(0, index)) {
      if (other.key === part.key || overlap(part, other)) faults.push(`${part.key} collides with ${other.key}`);
    }
  });
  const keys = new Set(parts.filter(({ path }) => path[2] !== 'armor').map(({ key }) => key));
  const listed = new Set(layoutOf(design).map(({ key }) => key));
  for (const key of listed) if (!keys.has(key)) faults.push(`${key} is not drawn`);
  for (const key of keys) if (!listed.has(key)) faults.push(`${key} is not in the layout`);
  design.units.forEach((unit, index) => {
    for (const { id } of [...unit.crew, ...unit.weapons, ...unit.mounts, ...unit.customParts]) {
      if (!keys.has(`${index}/${id}`)) faults.push(`${id} is not drawn`);
    }
  });
  return faults;
}

function crowd(draft: Design, unit: Unit): void {
  setPlant(draft, unit, '700-cid-engine');
  for (const role of ['driver', 'gunner', 'passenger'] as const) addFitting(addCrew(draft, unit, role), 'body-armor');
  for (let count = 0; count < 30; count += 1) addWeapon(draft, unit, 'heavy-rocket', 'front');
  for (const side of SIDES) for (const item of ['machine-gun', 'smoke-discharger']) addWeapon(draft, unit, item, side);
  for (const side of ['top', 'left', 'right'] as const) {
    addWeapon(draft, unit, 'laser', 'front', addMount(draft, unit, 'two-space-turret', side).id);
  }
  for (const item of ['ramplate', 'spoiler', 'airdam', 'body-blades', 'cycle-windshell', 'rocket-boosters'])
    addFitting(unit, item);
  for (const wheel of unit.wheels) wheel.guard = wheel.hub = { points: 40, material: 'plastic' };
  unit.shells.push({ item: 'component-armor', covers: ['plant', 'tank'], points: 999, material: 'plastic' });
  unit.customParts.push({ id: 'x1', name: 'Ж'.repeat(120), cost: 0, weight: 0, spaces: 0, dp: 7, side: 'left' });
}

function changed(change: (draft: Design, unit: Unit) => void): Design {
  return edit(defaultDesign(), (draft) => change(draft, leadUnit(draft)));
}

function find(design: Design, key: string): Piece & Part {
  const part = partsIn(drawDesign(design).pieces).find((candidate) => candidate.key === key);
  if (!part) throw new Error(`${key} is not drawn.`);
  return part;
}

describe('nothing overlaps, is clipped or is left out', () => {
  test.each(bodies.all.map(({ id }) => id))('on a %s, bare or crowded', (body) => {
    const bare = newDesign([newUnit(body)]);
    expect(faultsOf(bare)).toEqual([]);
    expect(faultsOf(edit(bare, (draft) => crowd(draft, leadUnit(draft))))).toEqual([]);
  });

  test('on generated designs', () => {
    const clean = fc.property(arbitraryDesign, (design) => void expect(faultsOf(design)).toEqual([]));
    fc.assert(clean, { seed: 2035, numRuns: 300 });
  }, 60_000);
});

test.each([
  ['0/plant', 10],
  ['0/w1', 3],
  ['0/c1', 3],
  ['0/tire/back-left', 6],
])('%s of the starting car has %i boxes', (key, count) => {
  expect(find(defaultDesign(), key).shapes.filter(({ kind }) => kind === 'boxes')).toMatchObject([{ count }]);
});

test('plant, crew and cargo lie in the chosen order', () => {
  const design = changed((_, unit) => (unit.layout = ['cargo', 'crew', 'plant']));
  expect(find(design, '0/cargo').y).toBeLessThan(find(design, '0/c1').y);
  expect(find(design, '0/c1').y).toBeLessThan(find(design, '0/plant').y);
});

test('composite armor reads metal, then plastic', () => {
  const design = changed((_, unit) => (unit.armor.points.front = { metal: 5, plastic: 30 }));
  expect(find(design, '0/armor/front').shapes).toContainEqual(expect.objectContaining({ text: '5/30' }));
});

test('a fault marks the part that holds its field, and no other', () => {
  const flagged = [
    ['units', 0, 'weapons', 0, 'side'],
    ['units', 0, 'wheels', 1],
    ['units', 0],
  ];
  const marked = partsIn(drawDesign(defaultDesign()).pieces).filter((part) => isFlagged(part, flagged));
  expect(marked.map(({ key }) => key)).toEqual(['0/w1', '0/tire/front-right']);
});
