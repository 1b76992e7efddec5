import { expect, test } from 'vitest';
import { newDesign, newUnit } from '@/lib/design/create';
import { defaultDesign } from '@/lib/design/default';
import { addCrew, addFitting, addUnit, addWeapon, edit } from '@/lib/design/edits';
import { leadUnit } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { layoutOf } from '.';

function changed(change: (draft: Design, unit: Unit) => void, start = defaultDesign()): Design {
  return edit(start, (draft) => change(draft, leadUnit(draft)));
}

function keysOf(design: Design, kind: RegExp): string[] {
  return layoutOf(design).flatMap(({ key }) => (kind.test(key) ? key : []));
}

test.each([
  ['0/plant', 10],
  ['0/w1', 3],
  ['0/c1', 3],
  ['0/tire/back-left', 6],
  ['0/cargo', 0],
])('%s of the starting car has %i points', (key, dp) => {
  expect(layoutOf(defaultDesign()).filter((part) => part.key === key)).toMatchObject([{ dp }]);
});

test('a cab lists its tires corner by corner and axle by axle, with twins from left to right', () => {
  const cab = newDesign([newUnit('standard-cabover-tractor')]);
  const back = ['left', 'left-inner', 'left-second', 'left-second-inner'].concat([
    'right-inner',
    'right',
    'right-second-inner',
    'right-second',
  ]);
  const positions = ['front-left', 'front-right', ...back.map((rest) => `back-${rest}`)];
  expect(keysOf(cab, /tire/)).toEqual(positions.map((position) => `0/tire/${position}`));
});

test('stowed accessories follow the order of the compartments, and twins are numbered', () => {
  const stocked = changed((_, unit) => {
    for (const item of ['tow-bar', 'drag-chute', 'portable-shop']) addFitting(unit, item);
    unit.fittings.push({ item: 'tow-bar', count: 2 });
    if (unit.plant) addFitting(unit.plant, 'improved-supercharger-capacitors');
  });
  const inPlant = '0/plant/improved-supercharger-capacitors/cargo/1';
  const inCargo = ['0/body/tow-bar/cargo/1', '0/body/portable-shop/cargo/1', '0/body/tow-bar/cargo/2'];
  const rearEngined = changed((_, unit) => (unit.layout = ['cargo', 'crew', 'plant']), stocked);
  expect(keysOf(stocked, /cargo\//)).toEqual([inPlant, ...inCargo]);
  expect(keysOf(rearEngined, /cargo\//)).toEqual([...inCargo, inPlant]);
});

test('the crew are listed from the left, each before what they wear', () => {
  const crewed = changed((draft, unit) => void addFitting(addCrew(draft, unit, 'gunner'), 'body-armor'));
  const gunner = ['0/c2', '0/c2/body-armor/cargo/1'];
  expect(keysOf(crewed, /^0\/c\d/)).toEqual(['0/c1', ...gunner]);
  const mirrored = changed((_, unit) => (unit.driverSide = 'right'), crewed);
  expect(keysOf(mirrored, /^0\/c\d/)).toEqual([...gunner, '0/c1']);
});

test('a shell sits with the first part that it covers', () => {
  const design = changed((draft, unit) => {
    const { id } = addWeapon(draft, unit, 'machine-gun', 'back');
    for (const covers of [[id], ['plant', id], ['w1']])
      unit.shells.push({ item: 'component-armor', covers, points: 5, material: 'plastic' });
  });
  const shells = layoutOf(design).filter(({ path }) => path[2] === 'shells');
  expect(shells.map(({ path }) => path[3])).toEqual([2, 1, 0]);
});

test('blades are on both flanks, an airdam is ahead of a spoiler, and a finish is no part', () => {
  const design = changed((_, unit) => {
    for (const item of ['spoiler', 'streamlining', 'airdam', 'body-blades']) addFitting(unit, item);
  });
  const keys = ['body-blades/flanks/1/left', 'body-blades/flanks/1/right', 'airdam/front/1', 'spoiler/back/1'];
  expect(keysOf(design, /body/)).toEqual(keys.map((key) => `0/body/${key}`));
});

test('a light chassis halves a tongue, rounding up, and a heavy one adds half, rounding down', () => {
  const points = ['light', 'standard', 'heavy', 'extra-heavy'].map((chassis) => {
    const design = changed((draft) => (addUnit(draft, 'mini-van-trailer').chassis = chassis));
    return layoutOf(design).find(({ key }) => key === '1/tongue')?.dp;
  });
  expect(points).toEqual([1, 1, 1, 2]);
});
