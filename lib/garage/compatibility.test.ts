/** What users have stored must open, whole, in every later release. Add files to frozen/; never change one. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeLink } from '@/lib/design/link';
import { parseDesign } from '@/lib/design/parse';
import { statsUnder } from '@/lib/testing/rule-tester';
import { readBackup } from './backup';
import { readSavedDesign } from './saved-design';
import { readSharedLink } from './shared-link';

const frozen = (name) => readFileSync(new URL(`../testing/frozen/${name}`, import.meta.url));
const stored = JSON.parse(frozen('design-1.json'));

function expectWhole(design) {
  expect(design).toMatchObject(stored);
  // From the tables: the pickup is $20,220 and 4,481 lb, and its trailer $2,150 and 3,115 lb.
  expect(statsUnder(design, { rules: 'pyramid,avro' })).toMatchObject({ cost: 22370, weight: 7596 });
}

test('a design file of format 1 opens', () => {
  expectWhole(parseDesign(stored).design);
});

test('a self-contained link of version 1 opens', () => {
  const { contents } = decodeLink(frozen('link-1.txt').toString().trim());
  expect(contents).toMatchObject({ rules: 'pyramid,avro', division: 30 });
  expectWhole(contents.design);
});

test('a garage backup of version 1 opens, with the records that a browser stores', () => {
  const { designs, links } = readBackup(frozen('garage-1.json')).value;
  expectWhole(readSavedDesign(designs[0]).value.design);
  expect(readSharedLink(links[0]).value).toMatchObject({ deleteKey: 'not-a-real-key', designId: 'd1' });
});
