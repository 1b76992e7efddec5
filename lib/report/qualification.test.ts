import { expect, test } from 'vitest';
import type { Design } from '@/lib/design/schema';
import { resolveRuleset, type RulesChoice } from '@/lib/ruleset/resolve';
import { mule } from '@/lib/testing/build';
import { evaluate } from './evaluate';
import { qualificationOf } from './qualification';

/** For each format, the divisions that the design can enter, or else the rules that keep it out. */
function standings(design: Design, choice: RulesChoice = {}): Record<string, unknown> {
  return Object.fromEntries(
    qualificationOf(design, resolveRuleset(choice)).map(({ format, admitted, errors, divisions }) => [
      format.id,
      admitted
        ? divisions.filter(({ qualifies }) => qualifies).map(({ division }) => division)
        : errors.map(({ rule }) => rule),
    ]),
  );
}

test('an $8,100 car duels from Division 10, and cannot race', () => {
  const from10 = [10, 15, 20, 25, 30];
  expect(standings(mule())).toEqual({ 'avro-duel': from10, 'avro-race': ['vehicle-type'], aada: from10 });
  expect(qualificationOf(mule(), resolveRuleset())[0]).toMatchObject({ cost: 8100, leastDivision: 9 });
});

test('its own division is tried too, to the dollar, and being over it bars no other', () => {
  expect(standings(mule(), { division: 8.1 }).aada).toEqual([8.1, 10, 15, 20, 25, 30]);
  expect(standings(mule(), { division: 8.099 }).aada).toEqual([10, 15, 20, 25, 30]);
});

test('a format weighs the gear that put a full car over its limit', () => {
  // 135 more points at 10 lb bring the 4,150 lb car to its 5,500 lb limit.
  const full = mule({ armor: [155, 15, 15, 20, 10, 10], driverHas: ['rifle'] });
  expect(evaluate(full, resolveRuleset()).legal).toBe(true);
  expect(standings(full)).toMatchObject({ 'avro-duel': ['overweight'], aada: ['overweight'] });
});

test('house rules that the designer chose stay on', () => {
  const airfoil = mule({ suspension: 'heavy-airfoil' });
  expect(standings(airfoil, { rules: 'pyramid,advanced-maneuvering' })['avro-duel']).toEqual([15, 20, 25, 30]);
  expect(standings(airfoil, { rules: 'pyramid' })['avro-duel']).toEqual(['not-in-rules']);
});
