import { describe, expect, test } from 'vitest';
import { checkText } from '@/lib/notation/check-text';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';
import { severitiesIn } from '@/lib/testing/text-tester';
import { sources } from '../sources';

const check = (text, rules) => checkText(text, resolveRuleset({ rules }))[0];
const figures = (text) => figuresOf(check(text).design, resolveRuleset());

// $12,000 + 15,000 + 10 × 600 + 90 × 30; 3,500 + 3,000 + 10 × 100 + 150 + 90 × 14 lb.
const tractor = (parts = '') =>
  `Standard cabover, std. chassis, regular power plant, 10 PR tires, driver${parts}. Armor: F20, R20, L20, B10, T10, U10.`;
// $6,000 + 8 × 600 + 100 + 100 × 40; 3,000 + 8 × 100 + 100 × 18 lb.
const semi = (parts = '') => `40' van, 8 PR tires, kingpin${parts}. Armor: 10 all around.`;
// 2,100 + 1,000 + 200 + 150 + 10 lb, with 3,000 power factors.
const pickup = (hitch) =>
  `Pickup, std. chassis, hvy. suspension, sport power plant, 4 PR tires, driver, ${hitch} hitch. No armor.`;
// 1,600 + 100 + 10 lb a point.
const van = (points) => `Towing 10' van, std. chassis, 2 PR tires. Armor: F${points}.`;

describe('figures', () => {
  test('a tractor has HC 1 and acceleration 2.5, and pulls what its plant has to spare', () => {
    // 200 × 40,000 ÷ 48,910 is 163.6.
    expect(check(tractor())).toMatchObject({
      verdict: 'legal',
      stats: { cost: 35700, weight: 8910, acceleration: 2.5, topSpeed: 162.5, hc: 1, towCapacity: 31090 },
    });
  });

  test('a trailer alone has no performance', () => {
    expect(check(semi())).toMatchObject({
      verdict: 'legal',
      stats: { cost: 14900, weight: 5600, maxWeight: null, acceleration: null, topSpeed: null, hc: null },
    });
  });

  test('a rig is priced as one, and shows its performance with and without the trailer', () => {
    const { cost, weight, power, cargo, towing } = figures(`${tractor()}\n\n${semi()}`);
    expect([cost, weight, power.topSpeed]).toEqual([50600, 14510, 145]);
    expect(cargo).toMatchObject({ weight: 25490, loaded: { topSpeed: 100 } });
    expect(towing.unhitched).toMatchObject({ empty: { topSpeed: 162.5 }, loaded: { topSpeed: 160 } });
  });

  test('a named trailer after a tractor is a vehicle of its own', () => {
    expect(
      checkText(`${tractor()}\n\nBox -- ${semi()}`, resolveRuleset()).map(({ design }) => design.units.length),
    ).toEqual([1, 1]);
  });

  test('a flatbed’s box and bed have their own rates', () => {
    // $475 + 2 × 50 + 10 × 9 + 10 × 19; 1,100 + 2 × 30 + 10 × 5 + 10 × 10 lb.
    expect(check("10' flatbed, std. chassis, 2 standard tires. Box armor: F10, bed 10.").stats).toMatchObject({
      cost: 855,
      weight: 1310,
    });
  });

  test('a bus passenger weighs 200 lb and takes two spaces', () => {
    const [empty, full] = ['', ', 3 passengers'].map(
      (parts) => check(`Minibus, std. chassis, small power plant, 10 HD tires, driver${parts}.`).stats,
    );
    expect([full.weight - empty.weight, full.spacesUsed - empty.spacesUsed]).toEqual([600, 6]);
  });
});

const cab = 'Cabover, std. chassis, medium power plant, 10 PR tires, driver. No armor.';

test.each([
  ['hitch', `${pickup('light')} ${van(30)}`, []],
  ['hitch', `${pickup('light')} ${van(31)}`, ['error']],
  ['underpowered', `${pickup('standard')} ${van(300).replace('std.', 'x-hvy.')}`, []],
  ['underpowered', `${pickup('standard')} ${van(390).replace('std.', 'x-hvy.')}`, ['error']],
  // The cab weighs 6,950 lb of its 15,000, and the carrier 1,150 and 14 a point.
  ['overweight', `${cab}\n\n15' van. Armor: F492.`, []],
  ['overweight', `${cab}\n\n15' van. Armor: F493.`, ['error']],
  ['coupling', cab, ['warning']],
  ['plant-fit', tractor().replace('regular', 'large car'), ['error']],
  ['plant-fit', tractor().replace('regular', 'medium'), ['error']],
  ['accessory-fit', tractor(', active suspension'), ['error']],
  ['tire-mods', tractor().replace('PR tires', 'PR radial tires'), ['error']],
  ['running-gear', tractor(', hvy. suspension'), ['error']],
  ['side-spaces', semi(', 8 ATGs left front, 8 ATGs left back'), []],
  ['side-spaces', semi(', 9 ATGs left back'), ['error']],
  ['mount-placement', semi(', MG in turret top front, MG in turret top back'), []],
  ['heavy-weapons', semi(', MD left front'), ['error']],
  ['armor-facing', "6' dumper, std. chassis, 2 PR tires. Armor: T1.", ['error']],
  ['turret-size', "6' flatbed, std. chassis, 2 PR tires, MG in turret.", ['error']],
])('%s (%#)', (rule, text, severities) => {
  expect(severitiesIn(rule, text)).toEqual(severities);
});

test.each(['avro-duel', 'avro-race', 'aada'])('%s refuses a truck', (rules) => {
  expect(severitiesIn('vehicle-type', tractor(), { rules })).toEqual(['error']);
});

test('a duel refuses a car’s trailer', () => {
  expect(severitiesIn('vehicle-type', `${pickup('light')} ${van(30)}`, { rules: 'avro-duel' })).toEqual(['error']);
});

test.each([
  ['overweight', `${cab}\n\n15' van. Armor: F493.`],
  ['underpowered', `${pickup('standard')} ${van(390).replace('std.', 'x-hvy.')}`],
  ['plant-fit', tractor().replace('regular', 'medium')],
  ['running-gear', tractor().replace('std.', 'light')],
  ['crew-seats', tractor().replace(', driver', ', 2 drivers')],
  ['spaces', tractor(', 9 ATGs front')],
  ['side-spaces', semi(', 9 ATGs left back')],
  ['tire-mods', tractor().replace('PR tires', 'PR radial tires')],
  ['armor-facing', "6' dumper, std. chassis, 2 PR tires. Armor: T1."],
  ['turret-size', "6' flatbed, std. chassis, 2 PR tires, MG in turret."],
  ['accessory-fit', semi(', ramplate')],
])('%s cites the source that has trucks in it', (id, text) => {
  expect(check(text).findings.find(({ rule }) => rule === id).source).toBe(sources.heavy);
});

test('a car that tows is still held to Classic’s own pages', () => {
  const { findings } = check(`${pickup('light').replace('No armor', 'Armor: F400')} ${van(30)}`);
  expect(findings.find(({ rule }) => rule === 'overweight').source).toBe('Car Wars Classic, pp. 48-49');
});

test('a ten-wheeler with no hitch is told where one goes', () => {
  const { findings } = check(`${cab}\n\n15' van. No armor. ${van(30)}`);
  expect(findings.find(({ rule }) => rule === 'hitch').message).toContain('belongs on the carrier');
});
