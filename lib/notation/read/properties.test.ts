import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { arbitraryDesign } from '@/lib/testing/arbitrary-design';
import { partsOf, readAll, readOne } from '@/lib/testing/reading';
import { writeMarkdown, writeStatBlock } from '../write';

const one = (...values) => fc.constantFrom(...values);

/** A car as labelled fields. No part is named twice, so that no word can be a harmless repeat. */
const arbitraryFields = fc.record({
  Body: one('Compact', 'Sedan', 'Luxury', 'Station wagon'),
  Chassis: one('standard chassis', 'heavy chassis', 'extra-heavy chassis'),
  Suspension: one('light suspension', 'improved suspension', 'heavy suspension'),
  'Power plant': one('medium power plant', 'large power plant', 'super power plant'),
  Tires: one('4 PR tires', '4 solid tires', '4 HD radial tires'),
  Crew: one('driver', 'driver w/body armor', 'driver, gunner w/targeting computer'),
  Weapons: fc
    .shuffledSubarray(
      ['2 linked MGs front', 'RL left w/extra magazine', 'RR in 2-space turret', 'OJ back', 'VMG right w/HD ammo'],
      { minLength: 1, maxLength: 3 },
    )
    .map((weapons) => weapons.join(', ')),
  Accessories: one('spoiler', 'fire extinguisher, radar', 'ramplate'),
  Armor: fc
    .array(fc.integer({ min: 1, max: 40 }), { minLength: 6, maxLength: 6 })
    .map((points) => points.map((value, at) => 'FRLBTU'[at] + value).join(', ')),
});

const paragraph = ({ Body, Armor, ...parts }, name = 'Wren') =>
  `${name} -- ${[Body, ...Object.values(parts)].join(', ')}. Armor: ${Armor}.`;
const rows = (fields, row) =>
  [['Name', 'Wren'], ...Object.entries(fields)].map(([label, value]) => row(label, value)).join('\n');

const STYLES = {
  paragraph,
  'wrapped e-mail': (fields) =>
    `Hi Ann,\n\n${paragraph(fields).replace(/(.{45,}?) /g, '$1\n')}\n\nThanks,\nBo`.replace(/^/gm, '> '),
  capitals: (fields) => paragraph(fields).toUpperCase(),
  semicolons: ({ Body, Armor, ...parts }) =>
    `Wren: ${[Body, ...Object.values(parts)].join('; ')}; armor ${Armor.replaceAll(',', '')}`,
  labelled: (fields) => rows(fields, (label, value) => `${label}: ${value}`),
  BBCode: (fields) => rows(fields, (label, value) => `[b]${label}:[/b] ${value}`),
  bullets: ({ Body, Armor, ...parts }) =>
    ['Wren', '', ...[Body, ...Object.values(parts), `Armor: ${Armor}`].map((line) => `- ${line}`)].join('\n'),
  table: (fields) =>
    [
      ['Name', ...Object.keys(fields)],
      ['Wren', ...Object.values(fields)],
    ]
      .map((row) => row.join('\t'))
      .join('\n'),
};

const shuffled = (fields) =>
  fc.shuffledSubarray(Object.entries(fields), { minLength: Object.keys(fields).length }).map(Object.fromEntries);

test.each(Object.entries(STYLES))('fields in any order read back the same, written as %s', (_, write) => {
  const property = fc.property(
    arbitraryFields.chain((fields) => fc.tuple(fc.constant(fields), shuffled(fields))),
    ([fields, inOtherOrder]) => {
      const [text, plain] = [write(inOtherOrder), readOne(paragraph(fields))];
      expect(plain.design.doubts).toBeUndefined();
      expect(readAll(text).reports.map(partsOf), text).toEqual([partsOf(plain)]);
    },
  );
  fc.assert(property, { seed: 1401, numRuns: 40 });
});

const MEANINGFUL = [
  'no',
  'not',
  'without',
  'none',
  'three',
  '5',
  'underbody',
  'laser',
  'smokescreen',
  'winch',
  'passenger',
  'spare',
  'empty',
  'or',
  'another',
];

test('a meaningful word, put in anywhere, changes the design or is objected to', () => {
  const property = fc.property(
    arbitraryFields,
    one('paragraph', 'labelled', 'bullets'),
    fc.nat(),
    one(...MEANINGFUL),
    (fields, style, place, word) => {
      const text = STYLES[style](fields);
      // Words before the body are its name.
      const gaps = [...text.matchAll(/ |$/gm)]
        .map(({ index }) => index)
        .filter((index) => index > text.indexOf(fields.Body));
      const at = gaps[place % gaps.length];
      const changed = `${text.slice(0, at)} ${word}${text.slice(at)}`;
      // Before a part's name, these two rightly change nothing: the one spoiler is as much there as "another" or a "spare".
      fc.pre(!/(?:[,:-]|w\/targeting|fire|HD) (?:another|spare) /.test(changed));
      const { reports, skipped } = readAll(changed);
      const outcome = [...reports.map(partsOf), ...skipped];
      expect(outcome, changed).not.toEqual([partsOf(readOne(text))]);
    },
  );
  fc.assert(property, { seed: 1402, numRuns: 600 });
});

test('two texts, joined, hold the vehicles of each alone', () => {
  const ruleset = resolveRuleset();
  const written = fc
    .tuple(arbitraryDesign, one(writeStatBlock, writeMarkdown))
    .map(([design, write]) => write(evaluate(design, ruleset)));
  const styled = fc.tuple(arbitraryFields, one(...Object.values(STYLES))).map(([fields, write]) => write(fields));
  const text = fc.oneof(written, styled, styled);
  const vehiclesIn = (given) => readAll(given).reports.map(partsOf);
  const property = fc.property(text, text, (first, second) => {
    expect(vehiclesIn(`${first}\n\n${second}`), `${first}\n\n${second}`).toEqual([
      ...vehiclesIn(first),
      ...vehiclesIn(second),
    ]);
  });
  fc.assert(property, { seed: 1403, numRuns: 120, endOnFailure: true });
});
