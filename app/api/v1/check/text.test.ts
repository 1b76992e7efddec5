import { defaultDesign } from '@/lib/design/default';
import { call } from '@/lib/server/testing/setup';
import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { expect, test } from 'vitest';
import { POST } from './route';

const plain = (body: string | Uint8Array, query = '', type = 'text/plain') =>
  call(POST, { body, query, headers: { 'Content-Type': type } });
const KART = { name: 'Büro Kart', verdict: 'legal', stats: { cost: 3848, weight: 2300 }, mismatches: [] };

test('text gives a report for each vehicle', async () => {
  const response = await call(POST, { body: { text: `${kart()}\n\n${kart({ extra: UNKNOWN_PART })}` } });
  expect(await response.json()).toMatchObject({ vehicles: [KART, { verdict: 'incomplete', unread: [UNKNOWN_PART] }] });
});

test.each([
  ['UTF-8', Buffer.from(`\ufeff${kart()}`)],
  ['UTF-16', Buffer.from(`\ufeff${kart()}`, 'utf16le')],
  ['Windows-1252', Buffer.from(kart().replace('–', '\x96'), 'latin1')],
])('a plain body may be in %s', async (_name, bytes) => {
  expect(await (await plain(bytes)).json()).toMatchObject({ vehicles: [KART] });
});

test.each([
  ['a stat block', kart()],
  ['a request', JSON.stringify({ text: kart() })],
  ['a design file', JSON.stringify(defaultDesign())],
  ['a list of designs', JSON.stringify([defaultDesign()])],
])('%s sent as curl labels it takes its rules from the query', async (_name, body) => {
  const { vehicles } = await (
    await plain(body, 'rules=classic&division=1', 'application/x-www-form-urlencoded')
  ).json();
  expect(vehicles[0].findings).toContainEqual(expect.objectContaining({ rule: 'over-budget' }));
});

test('our own answer reads back, and an incomplete vehicle stays so', async () => {
  const answer = await (await plain(kart({ extra: UNKNOWN_PART, totals: '$3,000' }))).text();
  expect(await (await plain(answer)).json()).toEqual(JSON.parse(answer));
  expect(JSON.parse(answer).vehicles[0].verdict).toBe('incomplete');
});

test.each([
  ['no vehicle', 'See you on Saturday.', '', 422, 'No vehicle'],
  ['nothing', '', '', 422, 'No vehicle'],
  ['too many vehicles', `${kart()}\n\n`.repeat(501), '', 413, 'limit is 500'],
  ['too many designs', JSON.stringify(Array(501).fill({})), '', 413, 'limit is 500'],
  ['too long a block', kart({ extra: 'radar, '.repeat(3000) }), '', 413, '20,000'],
  ['too much armor', kart().replace('F5', 'F10000'), '', 400, '9,999'],
  ['a damaged design in a list', JSON.stringify([defaultDesign(), {}]), '', 400, 'Vehicle 2'],
  ['a bad division', kart(), 'division=big', 400, 'division: '],
  ['unknown rules', kart(), 'rules=calvinball', 400, 'calvinball'],
])('a plain body with %s is refused by name', async (_name, body, query, status, words) => {
  const response = await plain(body, query);
  expect(response.status).toBe(status);
  expect((await response.json()).error.message).toContain(words);
});

test('text and a design together are refused', async () => {
  expect((await call(POST, { body: { text: kart(), design: defaultDesign() } })).status).toBe(400);
});

test('a slip of the keyboard has its suggestion, and a boat is named as skipped', async () => {
  const boat =
    'Minnow -- Speedboat, large boat power plant, pilot, MG front. Armor: F20, R10, L10, B10, T5, U5. $9,000.';
  const response = await call(POST, { body: { text: `${kart({ extra: 'rokket launcher back' })}\n\n${boat}` } });
  expect(await response.json()).toMatchObject({
    vehicles: [{ suggestions: [{ unread: 'rokket launcher back', didYouMean: 'rocket launcher back' }] }],
    skipped: [{ text: boat, reason: expect.stringContaining('Minnow is a boat') }],
  });
});
