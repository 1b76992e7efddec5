import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDesign } from '@/lib/design/parse';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { checkText } from './check-text';
import { readVehicles, TextError } from './read';
import { words as vocabulary } from './read/text/lexicon';

// With nothing more, $6,600 and 3,950 lb.
const mule = (parts, totals = '', armor = 'Armor') =>
  `Mule -- Luxury, std. chassis, hvy. suspension, large power plant, 4 PR tires, driver${parts}. ${armor}: F20, R15, L15, B20, T10, U10. ${totals}`;
const check = (text, rules) => checkText(text, resolveRuleset({ rules }))[0];

describe('what cannot be read', () => {
  test('is listed as written, with a suggestion, and the verdict is not legal', () => {
    expect(check(mule(', Machine Gnu front, zap ray back'))).toMatchObject({
      verdict: 'incomplete',
      unread: ['Machine Gnu front', 'zap ray back'],
      suggestions: expect.arrayContaining([{ unread: 'Machine Gnu front', didYouMean: 'Machine gun front' }]),
      stats: { cost: 6600 },
    });
  });

  test.each([
    ', MG front w/HEAT ammo',
    ', MG front, link (both lasers)',
    ', 5 solid tires',
    ', heavy chassis',
    ', 10-pt. CA on tank',
  ])('includes what makes no sense here: %s', (parts) => {
    expect(check(mule(parts)).verdict).toBe('incomplete');
  });

  test('includes a later paragraph that speaks of equipment', () => {
    expect(check(`${mule('')}\n\nAlso a zap ray in the back.`).verdict).toBe('incomplete');
  });

  test('includes a description below the price, which adds no parts', () => {
    const report = check(`${mule('', '$6,600.')}\n\nNobody would dare bring a laser against this beauty.`);
    expect(report).toMatchObject({
      verdict: 'incomplete',
      stats: { cost: 6600 },
      unread: [expect.stringContaining('Nobody')],
    });
  });

  test('does not hide an error', () => {
    expect(check(mule(', 3 ATGs front, zap ray')).verdict).toBe('illegal');
  });
});

describe('an open point', () => {
  test.each([
    ['the smallest turret', ', MG in turret', '', 'One-Space Turret', { cost: 9100, weight: 4300 }],
    [
      'a larger turret, by the totals',
      ', MG in turret',
      '4,350 lbs., $9,600.',
      'Two-Space Turret',
      { cost: 9600, weight: 4350 },
    ],
    ['weightless gear', ' w/body armor', '', 'weighing nothing', { cost: 6850, weight: 3950 }],
    ['weighed gear, by the totals', ' w/body armor', '3,960 lbs.', 'optional rule', { weight: 3960 }],
    ['a count across sides', ', 2 MGs left and right', '', '2 in all', { cost: 9600 }],
    ['a count on each side, by the totals', ', 2 MGs left and right', '$12,600', '2 on each', { cost: 12600 }],
    ['our figure for a disputed part', ', point-defense grenade back', '', 'our catalog', { cost: 6700 }],
    ['the other figure, by the totals', ', point-defense grenade back', '$6,750', 'Combat Garage', { cost: 6750 }],
  ])('takes %s, and says so', (_, parts, totals, said, stats) => {
    const report = check(mule(parts, totals));
    expect(report).toMatchObject({ stats, mismatches: [], assumptions: [expect.stringContaining(said)] });
    expect(check(report.statBlock).stats).toEqual(report.stats);
  });

  test('takes a plain spoiler, unless the totals fit the vehicle’s own armor', () => {
    expect(check(mule(', spoiler', '', 'FP armor')).stats.cost).toBe(8900);
    expect(check(mule(', spoiler', '$9,400', 'FP armor'))).toMatchObject({ stats: { cost: 9400 }, mismatches: [] });
  });

  test('never overrides the rules: a format weighs gear that the printed weight leaves out', () => {
    const full = mule(' w/body armor', '5,500 lbs.').replace('F20', 'F175');
    expect(check(full, 'pyramid').verdict).toBe('legal');
    expect(check(full, 'aada')).toMatchObject({
      verdict: 'illegal',
      mismatches: [{ field: 'weight', stated: 5500, computed: 5510 }],
    });
  });
});

test.each([
  [', gunner, targeting computer (gunner)', { cost: 7600, weight: 4100 }],
  [', SS back linked with OJ back, OJ back', { cost: 7500 }],
  [', 2 HRs front linked to bumper trigger', { cost: 7050 }],
  [', HD FOJ back', { cost: 8550 }],
  [', 10-point wheelguards on all wheels', { cost: 7000 }],
])('"%s" is read in full', (parts, stats) => {
  expect(check(mule(parts))).toMatchObject({ unread: [], stats });
});

test('a named variant below leaves the vehicle as it is', () => {
  const report = check(`${mule('')}\nMule Plus – Replace the driver with two lasers front.`);
  expect(report).toMatchObject({
    verdict: 'legal',
    stats: { cost: 6600 },
    variants: [{ name: 'Mule Plus' }],
  });
});

test('printed figures that differ are reported, and do not change the verdict', () => {
  expect(check(mule('', 'Accel. 10, top speed 120, HC 4; 3,950 lbs., $6,500.'))).toMatchObject({
    verdict: 'legal',
    mismatches: [
      { field: 'cost', stated: 6500, computed: 6600 },
      { field: 'hc', stated: 4, computed: 3 },
    ],
  });
});

describe('limits and garbage', () => {
  test.each(['', 'hello, my van is nice', '('.repeat(15_000)])('text with no vehicle gives none', (text) => {
    expect(checkText(text, resolveRuleset())).toEqual([]);
  });

  test('15,000 open brackets inside a vehicle are passed over', () => {
    expect(check(mule(`, ${'('.repeat(15_000)}`)).stats.cost).toBe(6600);
  });

  test.each([
    [mule(', winch'.repeat(3000)), '20,000'],
    [mule(', 600 MGs front'), '500 parts'],
    [mule('').replace('F20', 'F10000'), '9,999'],
    [`${mule('')}\n\n`.repeat(501), 'the limit is 500'],
  ])('a limit is refused by name (%#)', (text, message) => {
    expect(() => check(text)).toThrow(message);
  });

  test('a file of several windows gives each vehicle once, at its place', () => {
    const names = Array.from({ length: 120 }, (_, index) => `Mule ${index}`);
    const text = names.map((name) => mule('').replace('Mule', name) + ' '.repeat(4000)).join('\n');
    const readings = [...readVehicles(text, resolveRuleset())];
    expect(readings.map(({ design }) => design.name)).toEqual(names);
    expect(readings.map(({ start }) => start)).toEqual(names.map((name) => text.indexOf(`${name} --`)));
  });

  test('a caller may go on past a refused block', () => {
    const refusals = [];
    const text = `${mule('').replace('F20', 'F10000')}\n${mule('')}`;
    expect([...readVehicles(text, resolveRuleset(), 500, ({ message }) => refusals.push(message))]).toHaveLength(1);
    expect(refusals).toEqual([expect.stringContaining('(armor points front plastic)')]);
  });

  test('garbage is answered with reports or a refusal', () => {
    const known = fc.constantFrom(
      ...vocabulary,
      ...'(),.;:/$#+\n'.repeat(20),
      ...'01234569'.repeat(10),
      '0.5',
      '99999999999',
    );
    const soup = fc.array(
      fc.oneof({ arbitrary: known, weight: 9 }, { arbitrary: fc.string({ unit: 'binary' }), weight: 1 }),
      { maxLength: 60, size: 'max' },
    );
    const property = fc.property(soup, (pieces) => {
      try {
        for (const { design } of checkText(mule(`, ${pieces.join(' ')}`), resolveRuleset()))
          expect(parseDesign(design).ok).toBe(true);
      } catch (problem) {
        expect(problem).toBeInstanceOf(TextError);
      }
    });
    fc.assert(property, { seed: 2040, numRuns: 1000, endOnFailure: true });
  });
});
