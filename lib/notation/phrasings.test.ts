import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { phrasingMisses } from '@/scripts/lib/corpus';
import { partsOf, readAll, readOne, wren } from '@/lib/testing/reading';

const linesOf = (file) =>
  readFileSync(new URL(`../testing/${file}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(linesOf('phrasings.jsonl'))('$id: $kind', (line) => {
  expect(phrasingMisses(line)).toEqual([]);
});

test.each([
  ['SD back for tailgaters', 'SD back'],
  ['2 RRs up front (linked, obviously)', '2 linked RRs front'],
  ['ramplate, because I am not subtle', 'ramplate'],
  ['smoke rear', 'SS back'],
  ['in the back an oil jet', 'OJ back'],
  ['4 MGs, two left and two right, each pair linked', '2 linked MGs left, 2 linked MGs right'],
  ['2 MGs front, one with an extra magazine', 'MG front w/extra magazine, MG front'],
  ['MG front and RL back, each with an extra magazine', 'MG front w/extra magazine, RL back w/extra magazine'],
  ['gunner. Driver and gunner (each with TC)', 'TC, gunner w/TC'],
  ['2 gunners, 2 TCs (one per gunner)', 'gunner w/TC, gunner w/TC'],
  ['gunner. Driver and gunner (body armor apiece)', 'body armor, gunner w/body armor'],
  ['2 MGs front, 2 RLs back, both pairs linked', '2 linked MGs front, 2 linked RLs back'],
  ['FOJ back, MD back. Oil jet and minedropper are on one link', 'FOJ back, MD back, link (FOJ, MD)'],
  ['4 MGs (two linked front, one on each side)', '2 linked MGs front, MG left, MG right'],
  ['gunner, MG front, hi-res SWC. The SWC is tied to the MG', 'hi-res SWC for MG, gunner, MG front'],
  ['gunner, hi-res computer. The gunner gets the computer', 'gunner w/hi-res computer'],
  ['MG left, MG right. The two MGs are linked', 'MG left, MG right, link (MG left, MG right)'],
  ['a 10-point wheelguard on every wheel', '4 10-pt. wheelguards'],
  ['a 10-point hub on each front wheel', '2 10-pt. hubs front'],
  ['component armor, 10 pts, around driver', '10-pt. CA on driver'],
  ['10 pts CA for driver (2 sp), plant (6 sp)', '10-pt. CA on driver, 10-pt. CA on plant'],
])('"%s" is "%s"', (loose, plain) => {
  expect(partsOf(readOne(wren(loose)))).toEqual(partsOf(readOne(wren(plain))));
  expect(readOne(wren(plain)).verdict).toBe('legal');
});

test('two vehicles on one line need no price between them', () => {
  const cycle = (name) =>
    `${name} -- Light cycle, imp. suspension, small cycle power plant, 2 HD tires, cyclist, LMG front. Armor: F6, B5.`;
  expect(readAll(`${cycle('Midge')} ${cycle('Gnat')}`).reports.map(partsOf)).toEqual(
    [1, 2].map(() => partsOf(readOne(cycle('Midge')))),
  );
});

test.each([
  'ramplate, if I can afford it',
  'ramplate, but I sold it',
  'ramplate for sale',
  'MG front to be added later',
  'MG front with gyro stabilizer',
  'MG front (gyro stabilized)',
  'MG front because lasers cost too much',
  'MG front, engine (3 sp)',
  '2 MGs front, 2 RLs back, an SWC for each pair',
  'AC front, RL back, MG left, one of them with an extra magazine',
  '2 MGs front, 2 RLs back, both linked',
  'a passenger and two gunners, each with body armor',
])('what may change the parts beside it is not passed over: %s', (parts) => {
  expect(readOne(wren(parts)).verdict).toBe('incomplete');
});
