import { expect, test } from 'vitest';
import { partsOf, readOne, wren } from '@/lib/testing/reading';

test.each([
  'I also bolted on a big zapper',
  'I stuck a zapper on it',
  'We welded on some junk',
  'It’s packing a doom ray',
  'I gave it a doodad',
  'I bought a zapper for it',
  'Armed to the teeth with zappers',
  'My buddy rides along',
  'It is hidden',
  'That one is a dummy',
])('"%s" may change the vehicle, and is not set aside', (talk) => {
  expect(readOne(wren(`MG front. ${talk}`))).toMatchObject({ verdict: 'incomplete', unread: [talk] });
});

test.each(['Hope you like it', 'It is a lot of fun to drive', 'I think it fits the arena'])(
  '"%s" is only talk',
  (talk) => {
    expect(partsOf(readOne(wren(`MG front. ${talk}`)))).toEqual(partsOf(readOne(wren('MG front'))));
  },
);

test.each([
  ['IBA for both crew', 'gunner'],
  ['targeting computers for both', 'gunner'],
  ['MG front, 1 extra magazine for both guns', 'MG back'],
])('"%s" needs two', (parts, second) => {
  expect(readOne(wren(parts)).verdict).toBe('incomplete');
  expect(readOne(wren(`${second}, ${parts}`)).verdict).toBe('legal');
});

test('the quotation marks around a name are no part of it', () => {
  expect(readOne(wren('', '1) "Hammerhead"')).name).toBe('Hammerhead');
  expect(readOne(wren('', '"Big" Al’s "Baby"')).name).toBe('"Big" Al’s "Baby"');
});
