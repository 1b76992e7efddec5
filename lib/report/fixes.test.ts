import { describe, expect, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { checkText } from '@/lib/notation/check-text';
import { trike } from '@/lib/reference/specimens';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { evaluate } from './evaluate';
import { fixesFor } from './fixes';

function read(text) {
  const [{ design, unread }] = checkText(text, resolveRuleset());
  expect(unread).toEqual([]);
  return design;
}

function offered(rule, design, choice) {
  const evaluation = evaluate(design, resolveRuleset(choice));
  const finding = evaluation.findings.find((each) => each.rule === rule);
  const fixes = fixesFor(evaluation, finding);
  return { ...finding, fixes, labels: fixes.map(({ label }) => label) };
}

test('the starting car in Division 5 is offered pairs of changes, each of which makes it legal', () => {
  // $2,160 over. A medium plant saves $1,000 and the loaded gun $1,500; armor is $16 a point.
  const { fixes, labels } = offered('over-budget', defaultDesign(), { division: 5 });
  expect(labels).toContain('Fit a Medium Power Plant, and remove 73 points of armor');
  expect(labels).toContain('Remove the Machine Gun, and remove 42 points of armor');
  for (const { design } of fixes) expect(evaluate(design, resolveRuleset({ division: 5 })).legal).toBe(true);
});

describe('armor fixes on a rig name the unit', () => {
  const cab = (parts = '') => `Cabover, std. chassis, medium power plant, 10 PR tires, driver${parts}. No armor.`;

  test('over budget', () => {
    // $50,600. Armor is $30 a point on the tractor and $40 on the trailer.
    const rig = read(
      "Standard cabover, std. chassis, regular power plant, 10 PR tires, driver. Armor: F20, R20, L20, B10, T10, U10.\n\n40' van, 8 PR tires, kingpin. Armor: 10 all around.",
    );
    expect(offered('over-budget', rig, { division: 50 }).labels).toEqual(
      expect.arrayContaining(['Remove 20 points of tractor armor', 'Remove 15 points of trailer armor']),
    );
  });

  test('underpowered', () => {
    // 3,470 + 1,700 + 3,900 lb, and 3,000 power factors move 9,000. A point weighs 10 lb.
    const rig = read(
      "Pickup, std. chassis, hvy. suspension, sport power plant, 4 PR tires, driver, standard hitch. No armor. Towing 10' van, x-hvy. chassis, 2 PR tires. Armor: F390.",
    );
    expect(offered('underpowered', rig).labels).toContain('Remove 7 points of trailer armor');
  });

  test('a cab that its carrier overloads', () => {
    expect(offered('overweight', read(`${cab()}\n\n15' van. Armor: F493.`)).labels).toContain(
      'Remove 1 point of carrier armor',
    );
  });
});

test.each([
  ["\n\n15' van. No armor.", 'Move it to the carrier'],
  ['', 'Add a van carrier, and move it there'],
])('a hitch on a ten-wheeler’s cab is sent to the carrier (%#)', (carrier, label) => {
  const design = read(`Cabover, std. chassis, medium power plant, 10 PR tires, driver. No armor.${carrier}`);
  design.units[0].fittings.push({ item: 'heavy-hitch', count: 1 });
  const { message, fixes } = offered('accessory-fit', design);
  expect(message).toBe('A ten-wheeler’s Heavy Hitch belongs on the carrier, not on the cab.');
  expect(fixes[0]).toMatchObject({ label, effect: { after: { legal: true } } });
  expect(fixes[0].design.units.map(({ fittings }) => fittings.map(({ item }) => item))).toEqual([[], ['heavy-hitch']]);
});

test.each([
  ['Extra-heavy trike', 'back', 'front'],
  ['Reversed heavy trike', 'front', 'back'],
])('retractable wheelguards on a %s go on the %s', (body, pair, lone) => {
  const design = read(trike('2 5-pt. retractable wheelguards', { body }));
  expect(design.units[0].fittings).toMatchObject([{ item: 'retractable-wheelguards', side: pair }]);
  expect(evaluate(design, resolveRuleset()).legal).toBe(true);

  const misplaced = structuredClone(design);
  misplaced.units[0].fittings[0].side = lone;
  expect(offered('accessory-fit', misplaced)).toMatchObject({
    severity: 'error',
    source: 'Car Wars Classic, p. 54',
    labels: [`Move them to the ${pair}`, 'Remove the Retractable Wheelguards'],
  });
});
