import { expect, test, vi } from 'vitest';
import { read, write } from '@/lib/server/database/access';
import { freshServer } from '@/lib/server/testing/setup';
import { kart } from '@/lib/server/testing/stat-blocks';
import { ask, names, published, search } from './testing';

vi.setConfig({ testTimeout: 30_000 });

const [KART, TANK] = ['Büro Kart', 'Tin Can'];

test('words, filters and orders', async () => {
  freshServer();
  await published({ text: kart(), division: 5 });
  const bike = 'Light cycle, light suspension, small cycle power plant, 2 standard tires, cyclist. Armor: F1, B1.';
  await published({ text: `Bike -- ${bike}`, rules: 'compendium' }, 'Évitez tout.');
  const tank =
    'Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver, RL front. Metal armor: F9, R9, L9, B9, T2, U2.';
  await published({ text: `${TANK} -- ${tank}`, rules: 'avro-duel', division: 15 });

  const expected = {
    '': [TANK, 'Bike', KART],
    'q=BURO': [KART],
    'q=evitez': ['Bike'],
    'q=machine+guns': [KART],
    'q=rl': [TANK],
    'q=rl+mg': [],
    'q=%00%25': [],
    'division=5.0': [KART],
    'division=10': [],
    'rules=classic': [KART],
    'rules=avro,avro-duel': [TANK],
    'body=Subcompact': [KART],
    'body=any-cycle': ['Bike'],
    'weapon=MG': [KART],
    'armor=metal': [TANK],
    'armor=plastic&division=5&body=&page=': [KART],
    'sort=cost': ['Bike', KART, TANK],
    'sort=armor': [TANK, KART, 'Bike'],
    'sort=date&order=asc': [KART, 'Bike', TANK],
    'page=2': [],
  };
  for (const [query, found] of Object.entries(expected)) expect(await names(query), query).toEqual(found);
  const speeds = (await search('sort=speed')).vehicles.map(({ stats }) => stats.topSpeed ?? 0);
  expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
});

test('pages cover every listing once, although they tie and are read in several batches', async () => {
  freshServer();
  const { id } = await published();
  const sheet = await read((tables) => tables.sheet.findFirst({ where: { id } }));
  const listing = await read((tables) => tables.listing.findFirst());
  if (!sheet || !listing) throw new Error('Nothing was stored.');
  const ids = Array.from({ length: 1009 }, (_, number) => `copy${number}`);
  await write(async (tables) => {
    await tables.sheet.createMany({ data: ids.map((copy) => ({ ...sheet, id: copy })) });
    await tables.listing.createMany({ data: ids.map((copy) => ({ ...listing, id: copy, sheetId: copy })) });
  });
  const pages = await Promise.all([41, 42, 43, 44].map((page) => search(`sort=cost&page=${page}`)));
  expect(pages.map(({ total, vehicles }) => [total, vehicles.length])).toEqual([24, 24, 2, 0].map((n) => [1010, n]));
  expect(new Set(pages.flatMap(({ vehicles }) => vehicles.map((vehicle) => vehicle.id))).size).toBe(50);
});

test.each([
  'page=0',
  'page=1.5',
  'division=-5',
  'body=boat',
  'weapon=pike',
  'armor=wood',
  'rules=x',
  'sort=name',
  `q=${'a'.repeat(201)}`,
])('a bad query is refused by name: %#', async (query) => {
  freshServer();
  const response = await ask(query);
  expect(response.status).toBe(400);
  expect((await response.json()).error.issues).toMatchObject([{ path: [query.split('=')[0]] }]);
});
