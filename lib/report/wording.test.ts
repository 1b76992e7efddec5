import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accessories, bodies, mounts, plants, weapons } from '@/lib/catalog';
import { addMount, setBody } from '@/lib/design/edits';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { arbitraryDesign, arbitraryRuleset } from '@/lib/testing/arbitrary-design';
import { mule } from '@/lib/testing/build';
import { adviceFor } from './advice';
import { evaluate } from './evaluate';

function sentencesAbout(design, ruleset) {
  const evaluation = evaluate(design, ruleset);
  const fixes = evaluation.findings.flatMap(({ proposeFixes, overrun }) => [
    ...(proposeFixes?.() ?? []),
    ...(overrun?.savings?.() ?? []),
  ]);
  return [...evaluation.findings, ...adviceFor(evaluation), ...fixes].map(({ message, label }) => message ?? label);
}

/** The catalog's exceptions to "an before a vowel", found by saying its names aloud. */
const VOWEL_SOUND = /^(?!one|universal)([aeiou]|x-ray|nbc|8)/i;

const lead = (draft) => draft.units[0];
const inCorner = (draft) => void (lead(draft).weapons[0].side = 'back-left');
const onLightChassis = (draft) => void (lead(draft).chassis = 'light');

/** Each row of the catalog, where some rule will object to it by name. */
const MISFITS = [
  ...weapons.all.map(({ id }) => mule({ body: 'van', weapons: [[id, 'back']] }, inCorner)),
  ...bodies.all.map(({ id }) => mule({}, (draft) => setBody(draft, lead(draft), id), onLightChassis, inCorner)),
  ...plants.all.map(({ id }) => mule({ body: 'light-cycle', chassis: 'extra-heavy', plant: id })),
  ...mounts.all.map(({ id }) => mule({ body: 'subcompact' }, (draft) => addMount(draft, lead(draft), id, 'front'))),
  ...accessories.all
    .filter(({ hosts }) => hosts.includes('unit'))
    .map(({ id }) => mule({ body: 'extra-heavy-trike', fittings: [id] })),
];

test('findings, fixes and advice give every name the article that it is said with', () => {
  const random = fc.sample(fc.tuple(arbitraryDesign, arbitraryRuleset), { seed: 2040, numRuns: 150 });
  const sentences = [...MISFITS.map((design) => [design, resolveRuleset({ division: 5 })]), ...random].flatMap(
    ([design, ruleset]) => sentencesAbout(design, ruleset),
  );
  const phrases = new Set(sentences.flatMap((sentence) => sentence.toLowerCase().match(/\ban? [\w-]+/g) ?? []));
  const wrong = [...phrases].filter((phrase) => phrase.startsWith('an ') !== VOWEL_SOUND.test(phrase.split(' ')[1]));

  expect(wrong).toEqual([]);
  expect([...phrases]).toEqual(expect.arrayContaining(['an x-ray', 'an extra-heavy', 'an autocannon', 'a one-space']));
});

test('a name that the designer gave is quoted as it was typed', () => {
  const part = { id: 'x1', name: 'Plan A Ejector', cost: 1, weight: 1, spaces: 0, dp: 0, side: null };
  const design = mule({}, (draft) => lead(draft).customParts.push(part));
  const ruleset = { ...resolveRuleset(), customParts: false };
  expect(sentencesAbout(design, ruleset)).toContainEqual(expect.stringContaining('“Plan A Ejector” is a custom part'));
});
