import { expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { addCrew, addFitting, addMount, addWeapon, setPlant } from '@/lib/design/edits';
import type { Design, Unit } from '@/lib/design/schema';
import { startingCarWith } from '@/lib/testing/sheets';
import { portFacts } from './describe';
import { exteriorOf, type Exterior } from './exterior';

type Change = (draft: Design, unit: Unit) => unknown;

const seen = (change: Change): Exterior => exteriorOf(startingCarWith((draft, unit) => void change(draft, unit)));
const fake = (item: string, side?: 'top' | 'back'): Unit['fittings'][number] => ({ item, count: 1, side });

test('ports are declared as on p. 55', () => {
  const { units } = seen((draft, unit) => addWeapon(draft, unit, 'smokescreen', 'back'));
  expect(units.flatMap(portFacts)).toEqual([
    ['Front', 'Small-bore projectile'],
    ['Back', 'Dropped gas'],
  ]);
});

test.each<[string, Change]>([
  ['armor', (_, unit) => (unit.armor.points.front = { plastic: 99, metal: 7 })],
  ['the plant', (draft, unit) => setPlant(draft, unit, '200-cid-engine')],
  ['a computer', (_, unit) => unit.crew.forEach((person) => addFitting(person, 'cyberlink'))],
  ['notes and the designer', (draft) => Object.assign(draft, { notes: 'Ram them.', designer: 'Ada' })],
  ['a concealed weapon', (draft, unit) => addFitting(addWeapon(draft, unit, 'laser', 'left'), 'weapon-concealment')],
  [
    'a pop-up turret',
    (draft, unit) =>
      addWeapon(draft, unit, 'laser', 'front', addMount(draft, unit, 'two-space-pop-up-turret', 'top').id),
  ],
])('%s cannot be seen', (_, change) => {
  expect(seen(change)).toEqual(exteriorOf(defaultDesign()));
});

test.each<[string, Change, Change]>([
  [
    'weapons of one kind',
    (draft, unit) => addWeapon(draft, unit, 'mini-rocket', 'left'),
    (draft, unit) => addWeapon(draft, unit, 'rocket-launcher', 'left'),
  ],
  [
    'a fake ramplate and a real one',
    (_, unit) => addFitting(unit, 'fake-ramplate'),
    (_, unit) => addFitting(unit, 'ramplate'),
  ],
  [
    'fake blades and real ones',
    (_, unit) => addFitting(unit, 'fake-blades'),
    (_, unit) => addFitting(unit, 'body-blades'),
  ],
  [
    'a dummy and a passenger',
    (_, unit) => addFitting(unit, 'fake-passenger'),
    (draft, unit) => addCrew(draft, unit, 'passenger'),
  ],
  [
    'a fake gun and a real one',
    (_, unit) => unit.fittings.push(fake('fake-weapon', 'back')),
    (draft, unit) => addWeapon(draft, unit, 'autocannon', 'back'),
  ],
  [
    'a fake turret and a real one',
    (_, unit) => unit.fittings.push(fake('fake-turret'), fake('fake-weapon', 'top')),
    (draft, unit) =>
      addWeapon(draft, unit, 'machine-gun', 'front', addMount(draft, unit, 'one-space-turret', 'top').id),
  ],
  [
    'fake wheelguards and real ones',
    (_, unit) => unit.fittings.push({ item: 'fake-wheelguard-or-hub', count: 4 }),
    (_, unit) => unit.wheels.forEach((wheel) => (wheel.guard = { points: 10, material: 'plastic' })),
  ],
])('%s look the same', (_, one, other) => {
  expect(JSON.stringify(seen(one))).toBe(JSON.stringify(seen(other)));
  expect(seen(one)).not.toEqual(exteriorOf(defaultDesign()));
});
