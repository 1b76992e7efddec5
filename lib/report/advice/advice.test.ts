import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newFitting } from '@/lib/design/create';
import { addCrew, addUnit, addWeapon, edit, valueAt } from '@/lib/design/edits';
import { designSchema } from '@/lib/design/schema';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import { build, mule } from '@/lib/testing/build';
import { adviceFor } from '.';
import { evaluate } from '../evaluate';

const MG = 'machine-gun';
const guns = (...places) => places.map((place) => [MG, place]);
const linking =
  (item, ...weapons) =>
  (draft) =>
    void draft.links.push({ item, weapons });
const adviceOf = (kind, design, choice) =>
  adviceFor(evaluate(design, resolveRuleset(choice))).filter((advice) => advice.kind === kind);
const messages = (...query) => adviceOf(...query).map(({ message }) => message);
const offers = (...query) =>
  adviceOf(...query).flatMap(({ fixes }) => fixes.map(({ label, effect }) => [label, effect.cost]));

describe('a computer', () => {
  const dropper = [['minedropper', 'back']];

  test('with only dropped weapons is wasted', () => {
    const design = mule({ weapons: dropper, driverHas: ['cyberlink'] });
    expect(messages('idle-computer', design)).toEqual([
      'The driver’s Cyberlink has nothing to aim: no weapon on the vehicle rolls to hit. It costs $16,000, 100 lb and 1 space.',
    ]);
    expect(offers('idle-computer', design)).toEqual([['Remove the Cyberlink', -16000]]);
  });

  test('on a passenger can go to the driver', () => {
    const design = mule({}, (draft) =>
      addCrew(draft, draft.units[0], 'passenger').fittings.push(newFitting('targeting-computer')),
    );
    expect(offers('idle-computer', design)).toContainEqual(['Give it to the driver', 0]);
  });

  test('set to a dropper can be set to the gun', () => {
    const design = mule({ weapons: [...dropper, ...guns('front')], driverHas: ['single-weapon-computer'] }, (draft) => {
      draft.units[0].crew[0].fittings[0].weapons = ['w1'];
    });
    expect(offers('idle-computer', design)).toContainEqual(['Set it to the Machine Gun', 0]);
  });

  test.each([
    ['with a gun', mule({ driverHas: ['targeting-computer'] })],
    [
      'that runs software',
      mule({ weapons: [], driverHas: ['vehicular-computer'], fittings: ['voice-control-software'] }),
    ],
  ])('%s is left alone', (_, design) => expect(messages('idle-computer', design)).toEqual([]));
});

describe('links', () => {
  const trike = (...changes) =>
    build({ body: 'heavy-trike', plant: 'super-cycle-power-plant', weapons: guns('left', 'right') }, ...changes);

  test('one with fewer than two members is wasted, and can join twins', () => {
    const design = mule({ weapons: guns('front', 'front') }, linking('link', 'w1'));
    expect(messages('idle-link', design)).toEqual([expect.stringMatching(/only one thing.*\$50/)]);
    expect(offers('idle-link', design)).toEqual([
      ['Use it for the 2 Machine Guns', 0],
      ['Remove the Link', -50],
    ]);
  });

  test('a weapon and an accessory are two members', () => {
    const design = mule({ fittings: ['rocket-boosters'] }, (draft) => {
      draft.links.push({ item: 'link', weapons: ['w1'], fittings: ['rocket-boosters'] });
    });
    expect(messages('idle-link', design)).toEqual([]);
  });

  test.each([
    ['side by side', mule({ weapons: guns('front', 'front') }), [50]],
    ['one left off the link', mule({ weapons: guns('front', 'front', 'front') }, linking('link', 'w1', 'w2')), [0, 50]],
    ['front and turret', mule({ weapons: guns('front', 'one-space-turret') }), [500]],
    [
      'front and turret on a plain link',
      mule({ weapons: guns('front', 'one-space-turret') }, linking('link', 'w1', 'w2')),
      [450, 500],
    ],
    ['on a trike’s two sides', trike(), [500]],
    ['on a trike, where the ruling already warns', trike(linking('link', 'w1', 'w2')), []],
    ['already linked', mule({ weapons: guns('front', 'front') }, linking('link', 'w1', 'w2')), []],
    ['that share no target', mule({ weapons: guns('left', 'right') }), []],
  ])('identical guns %s', (_, design, prices) => {
    expect(offers('unlinked-guns', design).map(([, cost]) => cost)).toEqual(prices);
    expect(messages('unlinked-guns', design)).toHaveLength(Math.min(1, prices.length));
  });
});

test('a rotary magazine is wasted on one kind of shot, until a second is loaded', () => {
  const design = mule({}, (draft) => draft.units[0].weapons[0].fittings.push(newFitting('rotary-magazine')));
  const [{ message, fixes }] = adviceOf('one-kind-of-shot', design);
  expect(message).toContain('$500 and 10 lb');
  expect(fixes.map(({ label }) => label)).toEqual(['Remove the Rotary Magazine', expect.stringMatching(/^Load /)]);
  expect(messages('one-kind-of-shot', fixes[1].design)).toEqual([]);
});

describe('bare sides', () => {
  // A luxury's armor is $20 and 10 lb a point.
  test('each is priced, and can borrow from the thickest', () => {
    const design = mule({ armor: [30, 15, 15, 20, 0, 10] });
    expect(messages('bare-side', design)).toEqual(['The top has no armor. 5 points there would add $100 and 50 lb.']);
    expect(offers('bare-side', design)).toEqual([
      ['Put 5 points there', 100],
      ['Move 5 points there from the front', 0],
    ]);
  });

  test('a cycle has only two, and a unit with no armor is named once', () => {
    const outfit = build({ body: 'heavy-cycle', plant: 'super-cycle-power-plant', armor: [5, 0, 0, 5] }, (draft) =>
      addUnit(draft, 'light-sidecar'),
    );
    expect(messages('bare-side', outfit)).toEqual([expect.stringMatching(/^The sidecar has no armor/)]);
  });
});

describe('what is unspent', () => {
  // $8,100, and 4,150 lb of 5,500. Acceleration 5 holds to 6,000.
  test('money buys armor up to the budget', () => {
    expect(messages('unspent-money', mule(), { division: 10 })).toEqual([
      '$1,900 of Division 10’s $10,000 is unspent.',
    ]);
    expect(offers('unspent-money', mule(), { division: 10 })[0]).toEqual(['Add 95 points of armor', 1900]);
  });

  test('with no weight to spare, money buys what weighs nothing', () => {
    const full = mule({ armor: [155, 15, 15, 20, 10, 10] });
    expect(messages('unspent-weight', full)).toEqual([]);
    expect(offers('unspent-money', full, { division: 12 })).toContainEqual([
      'Give the driver a Targeting Computer',
      1000,
    ]);
  });

  test('weight takes armor, pays for a lighter chassis, or is kept for cargo', () => {
    expect(messages('unspent-weight', mule())).toEqual(['It could carry 1,350 lb more and keep its acceleration.']);
    expect(offers('unspent-weight', mule())).toEqual([
      ['Add 135 points of armor', 2700],
      ['Light chassis', -160],
      ['Reserve it for cargo', 0],
    ]);
  });

  test('small change, and weight that would slow the car, go unmentioned', () => {
    expect(messages('unspent-money', mule(), { division: 8.2 })).toEqual([]);
    // 3,950 lb, and acceleration 10 ends at 4,000.
    expect(messages('unspent-weight', mule({ armor: [10, 15, 15, 10, 10, 10] }))).toEqual([]);
  });
});

test('a key outlasts edits to other parts', () => {
  const design = mule({ weapons: guns('back', 'front', 'front'), armor: [20, 15, 15, 20, 0, 0], links: 2 });
  const edited = edit(design, (draft) => {
    draft.units[0].weapons.shift();
    draft.units[0].armor.points.front.plastic = 25;
    addWeapon(draft, draft.units[0], 'smokescreen', 'back');
  });
  const keys = (each) => adviceFor(evaluate(each, resolveRuleset())).map(({ key }) => key);
  expect(keys(edited).toSorted()).toEqual(keys(design).toSorted());
  expect(new Set(keys(design)).size).toBe(6);
});

test('on any design, advice points at a real field and has a well-formed fix', () => {
  const property = fc.property(arbitraryDesign, arbitraryRuleset, (design, ruleset) => {
    for (const { path, message, fixes } of adviceFor(evaluate(design, ruleset))) {
      expect(valueAt(design, path)).not.toBeUndefined();
      expect(message).not.toMatch(/undefined|NaN|\$0\b/);
      expect(fixes.length, message).toBeGreaterThan(0);
      for (const fix of fixes) designSchema.parse(fix.design);
    }
  });
  fc.assert(property, { seed: 2040, numRuns: 100, endOnFailure: true });
});
