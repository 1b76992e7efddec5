import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodies, families } from '@/lib/catalog';
import { figuresOf } from '@/lib/stats/figures';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { arbitraryDesign } from '@/lib/testing/arbitrary-design';
import { readOne } from '@/lib/testing/reading';
import { attachUnit, changeBody } from './body-edits';
import { defaultDesign } from './default';
import { addWeapon, dropLooseEnds, edit, setPlant, setTires } from './edits';
import { decodeLink, encodeLink } from './link';
import { berthOf, leadUnit, withoutShelf } from './queries';
import { designSchema, type Design } from './schema';
import { towTrailer } from './towing-edits';
import { discard, shelfChange, shelved } from './shelf/contents';

const rules = resolveRuleset({});
const canMove = (design) => figuresOf(design, rules).power.acceleration > 0;
const names = (design) => shelved(design).map(({ name }) => name);

/** Each step is stored and opened again, as a draft is. */
function travel(design: Design, ids: string[], berth = 'lead'): Design {
  return ids.reduce((from, id) => {
    const to = edit(from, (draft) =>
      changeBody(
        draft,
        draft.units.find((unit) => berthOf(draft, unit) === berth),
        id,
        canMove,
      ),
    );
    return designSchema.parse(JSON.parse(JSON.stringify(to)));
  }, design);
}

const through = (...ids: string[]): Design => travel(defaultDesign(), ids);

const van = readOne(
  'Van, x-hvy. chassis, hvy. suspension, large power plant w/PC, 6 solid tires, driver w/body armor, ' +
    'gunner w/SWC for the RL, MG front, RL in 2-space turret, 2 linked MMLs left, spoiler. Armor: F30, R20, L20, B25, T10, U10, ' +
    '10-pt. CA on driver.',
).design;

const leads = bodies.all.filter(({ family }) => !families[family].attachesTo);
const anyLead = fc
  .constantFrom(...Object.keys(families).filter((family) => !families[family].attachesTo))
  .chain((family) => fc.constantFrom(...leads.filter((body) => body.family === family).map(({ id }) => id)));

test('any trip through bodies and back restores the design, legal or not', () => {
  const designs = arbitraryDesign.map((design) => designSchema.parse(edit(design, dropLooseEnds)));
  fc.assert(
    fc.property(
      fc.oneof(designs, fc.constant(van)),
      fc.array(anyLead, { minLength: 1, maxLength: 5 }),
      (design, ids) => {
        // A shelf may stay with nothing on it, to remember the faults of a body that was passed through.
        const { shelf = [], ...back } = travel(design, [...ids, leadUnit(design).body]);
        expect(back).toEqual(design);
        expect(shelf.flatMap(({ moves }) => moves)).toEqual([]);
      },
    ),
    { seed: 15, numRuns: 200 },
  );
});

test('van to subcompact to cycle shelves what a cycle has no place for, at no cost', () => {
  const cycle = travel(van, ['subcompact', 'heavy-cycle']);
  expect(names(cycle)).toEqual(
    expect.arrayContaining([
      'Extra-Heavy chassis',
      'Large Power Plant',
      'Set of 6 tires',
      'Left armor',
      'Rocket Launcher',
      'Link',
    ]),
  );
  expect(leadUnit(cycle).weapons.map(({ item }) => item)).toEqual(['machine-gun']);
  expect(figuresOf(cycle, rules).cost).toBe(figuresOf(withoutShelf(cycle), rules).cost);
  expect(shelfChange(cycle, travel(cycle, ['heavy-trike']))).toMatchObject({
    returns: expect.arrayContaining(['Left armor', 'Extra-Heavy chassis']),
  });
});

test('a trailer shelves the driver with their gear, and the plant', () => {
  const trailer = travel(van, ['10-van-trailer']);
  expect(shelved(trailer)).toEqual(
    expect.arrayContaining([expect.objectContaining({ name: 'Driver', detail: 'Body Armor' })]),
  );
  expect(leadUnit(trailer).plant).toBeNull();
});

test('edits made on the way are kept, and so is what they replaced', () => {
  const cycle = edit(travel(van, ['heavy-cycle']), (draft) => {
    const unit = leadUnit(draft);
    setPlant(draft, unit, 'super-cycle-power-plant');
    setTires(unit.wheels, { item: 'heavy-duty', mods: [] });
    addWeapon(draft, unit, 'minedropper', 'back');
    unit.armor.points.front.plastic = 7;
  });
  const back = travel(cycle, ['van']);
  const { plant, wheels, weapons, armor } = leadUnit(back);
  expect([plant, wheels]).toEqual([leadUnit(van).plant, leadUnit(van).wheels]);
  expect(weapons.map(({ item }) => item)).toEqual([...leadUnit(van).weapons.map(({ item }) => item), 'minedropper']);
  expect(armor.points).toMatchObject({ front: { plastic: 7 }, left: { plastic: 20 } });
  expect(names(back)).toEqual(['Super Cycle Power Plant', 'Set of 2 tires']);
  expect(travel(back, ['heavy-cycle']).units).toEqual(cycle.units);
});

test('a sidecar waits on the shelf while its cycle is a car', () => {
  const outfit = edit(through('heavy-cycle'), (draft) => attachUnit(draft, 'light-sidecar'));
  const car = travel(outfit, ['compact']);
  expect(car.units).toHaveLength(1);
  expect(names(car)).toContain('Light Sidecar');
  expect(travel(car, ['heavy-cycle']).units).toEqual(outfit.units);
});

test('a trailer in tow has a shelf of its own', () => {
  const rig = edit(van, (draft) => {
    attachUnit(draft, '30-van-trailer');
    draft.units[1].armor.points['left-back'] = { plastic: 9, metal: 0 };
  });
  expect(names(travel(rig, ['mini-van-trailer'], 'trailer'))).toContain('Left back armor');
  expect(travel(rig, ['mini-van-trailer', '30-van-trailer'], 'trailer')).toEqual(rig);
});

test('what is discarded stays gone, and leaves no loose end', () => {
  const cycle = travel(van, ['heavy-cycle']);
  const lighter = edit(cycle, (draft) => discard(draft, [names(cycle).indexOf('Rocket Launcher')]));
  expect(leadUnit(travel(lighter, ['van'])).weapons.map(({ item }) => item)).not.toContain('rocket-launcher');
  expect(edit(cycle, (draft) => discard(draft, [...names(cycle).keys()]))).toEqual(withoutShelf(cycle));
});

test('the shelf stays out of a link', () => {
  const design = travel(van, ['heavy-cycle']);
  expect(decodeLink(encodeLink({ design, rules: 'classic', division: null })).contents.design).toEqual(
    withoutShelf(design),
  );
});

test.each([[[]], [['light-cycle']]])('a change to a heavy trike by way of %j fits a plant that moves it', (way) => {
  // No cycle plant has half of the heavy trike's 2,800 lb in power factors, so it gets the largest.
  const trike = through(...way, 'heavy-trike');
  expect(leadUnit(trike).plant.item).toBe('super-trike-power-plant');
  expect(canMove(trike)).toBe(true);
});

test('a cycle plant too weak for a trike is shelved', () => {
  const cycle = readOne(
    'Light cycle, small cycle power plant, 2 standard tires, cyclist, MG front. Armor: F10, B10.',
  ).design;
  expect(names(travel(cycle, ['heavy-trike']))).toContain('Small Cycle Power Plant');
});

test('a ten-wheeler gets a truck plant and a carrier', () => {
  expect(through('cabover-ten-wheeler').units).toMatchObject([
    { plant: { item: 'small-truck-power-plant' } },
    { body: '15-van-carrier' },
  ]);
});

test('a trailer has no plant or driver, and armor on both halves of a side', () => {
  const trailer = leadUnit(through('standard-cabover-tractor', '40-van-semi-trailer'));
  expect(trailer).toMatchObject({
    plant: null,
    crew: [],
    armor: { points: { left: { plastic: 20 }, 'left-back': { plastic: 20 } } },
  });
  expect(trailer.wheels).toHaveLength(8);
});

test.each([
  ['standard-cabover-tractor', 8],
  ['30-bus', 10],
])('behind a %s, a semi-trailer has %i wheels', (id, count) => {
  expect(edit(through(id), (draft) => attachUnit(draft, '40-van-semi-trailer')).units[1]?.wheels).toHaveLength(count);
});

test('a car that becomes a cycle gets a cycle plant, and keeps only its front and back armor', () => {
  const { plant, armor } = leadUnit(through('light-cycle'));
  // 400 power factors are half of the light cycle's 800 lb.
  expect(plant.item).toBe('small-cycle-power-plant');
  expect(
    Object.values(armor.points)
      .map(({ plastic }) => plastic)
      .filter(Boolean),
  ).toEqual([30, 25]);
});

test('a trailer is shelved where nothing can tow it, and stays where it only needs a hitch', () => {
  const tractor = bodies.all.find(({ family }) => family === 'tractor').id;
  const semi = bodies.all.find(({ family }) => family === 'semi-trailer');
  const trailer = bodies.all.find(({ family }) => family === 'car-trailer');
  const rig = edit(through(tractor), (draft) => attachUnit(draft, semi.id));
  const cycle = travel(rig, ['heavy-cycle']);
  expect(cycle.units).toHaveLength(1);
  expect(names(cycle)).toContain(semi.name);
  expect(travel(cycle, [tractor])).toEqual(rig);

  const towing = edit(defaultDesign(), (draft) => attachUnit(draft, trailer.id));
  expect(travel(towing, ['van']).units).toHaveLength(2);
  expect(names(travel(towing, [semi.id]))).toContain(trailer.name);
});

test('a rig keeps one trailer, and a ten-wheeler’s carrier gets the hitch that towed it', () => {
  const idOf = (wanted) => bodies.all.find(({ family }) => family === wanted).id;
  const bodiesIn = (design) => design.units.map(({ body }) => body);
  const [tractor, semi, trailer] = ['tractor', 'semi-trailer', 'car-trailer'].map(idOf);
  const rig = edit(through(tractor), (draft) => attachUnit(draft, semi));
  const pickup = edit(travel(rig, ['pickup']), (draft) => towTrailer(draft, trailer));
  expect(bodiesIn(travel(pickup, [tractor]))).toEqual([tractor, semi]);
  expect(bodiesIn(travel(pickup, [tractor, 'pickup']))).toEqual(['pickup', trailer]);

  const towing = edit(through('pickup'), (draft) => towTrailer(draft, trailer));
  const truck = travel(towing, [idOf('ten-wheeler')]);
  expect(leadUnit(towing).fittings).toHaveLength(1);
  expect(truck.units[1].fittings).toEqual(leadUnit(towing).fittings);
  expect(travel(truck, ['pickup'])).toEqual(towing);
});
