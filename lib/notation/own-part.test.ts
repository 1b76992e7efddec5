import { expect, test } from 'vitest';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { readAll } from '@/lib/testing/reading';
import { checkReading } from './check-text';
import { ownPart, sheetToBe } from './own-part';

const ruleset = resolveRuleset();
const PARTS = 'Subcompact, standard chassis, medium power plant, heavy suspension, four HD tires, driver, MG front';
const REST = 'Armor: F5, R3, L3, B3, T2, U2. 2,300 lbs., $3,848.';
const KART = `Kart -- ${PARTS}. ${REST}`;
const PRIVATE = /example\.com|4711|Grace/;

const own = (text) => ownPart(readAll(text).vehicles[0], ruleset);

test.each([
  KART,
  `${KART}\nOption: add a spoiler.`,
  `Kart\n${PARTS.replaceAll(', ', '\n')}\n${REST}`,
  KART.replace('MG front', 'MG front, flux capacitor'),
])('a stat block alone is kept to the letter: %#', (text) => {
  expect(own(text).text).toBe(text);
});

test.each([
  `From: Ada <ada@example.com>\nTo: ref@example.com\nMy door code is 4711.\n\n${KART}\n\nDo not tell Grace.`,
  `${KART} Do not tell Grace.`,
  `${KART}\n\nNote: do not tell Grace.`,
  `> ${KART}\n\nThanks,\nGrace\ngrace@example.com`,
])('only the lines of the vehicle are left of an e-mail: %#', (text) => {
  const vehicle = own(text);
  expect(vehicle.text).toContain(KART);
  expect(JSON.stringify([vehicle, checkReading(vehicle, ruleset)])).not.toMatch(PRIVATE);
  // The rulebook's Killer Kart.
  expect(checkReading(vehicle, ruleset).stats).toMatchObject({ cost: 3848, weight: 2300 });
});

test.each([
  `Kart -- ${PARTS} (thanks to Grace for the idea). ${REST}`,
  `Kart -- ${PARTS}, ~~Grace’s laser~~. ${REST}`,
  `Kart -- ${PARTS}, ada@example.com laser. ${REST}`,
  `[b]Kart[/b] -- [url=https://example.com/4711]${PARTS}[/url]. ${REST}`,
  JSON.stringify(readAll(`My door code is 4711.\n\n${KART}`).reports[0]),
])('nor is anything left within its lines, or in a report: %#', (text) => {
  const vehicle = own(text);
  expect(vehicle.design.name).toBe('Kart');
  expect(JSON.stringify(vehicle)).not.toMatch(PRIVATE);
});

test('an option does not carry the remarks made under its vehicle', () => {
  const [base] = readAll(`${KART}\n\nNote: do not tell Grace.\n\nOption: add a spoiler.`).vehicles;
  expect(base.variants[0].design.notes).toContain('Grace');
  expect(JSON.stringify(ownPart(base.variants[0], ruleset, base))).not.toMatch(PRIVATE);
});

test('half an address is not given as the designer', () => {
  expect(JSON.stringify(own(`From: ada.l@example.com\n\n${KART}`))).not.toContain('ada.l');
});

test('a design that came as one is left as its owner made it', () => {
  const design = { ...readAll(KART).vehicles[0].design, notes: 'Write to ada@example.com.' };
  expect(own(JSON.stringify(design)).design).toEqual(design);
});

test('an option is foreseen as the server will keep it', () => {
  const [base] = readAll(`${KART}\n\nNote: do not tell Grace.\n\nOption: add a spoiler. $1.`).vehicles;
  const { sent, own: foreseen } = sheetToBe(base.variants[0], ruleset, base);
  expect(sent).not.toMatch(PRIVATE);
  expect(foreseen).toMatchObject({ text: own(sent).text, design: own(sent).design, mismatches: [{ stated: 1 }] });
});
