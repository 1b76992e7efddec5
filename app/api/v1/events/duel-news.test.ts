import { expect, test } from 'vitest';
import { write } from '@/lib/server/database/access';
import { DUEL_SCHEMAS } from '@/lib/server/duel/schemas';
import { freshServer } from '@/lib/server/testing/setup';
import { codeOf, TestDuel } from './duel-testing';

const newsAfter = async (table, after = '') => (await table.ask('news', { key: null, query: `after=${after}` })).json();
const textsOf = ({ lines }) => lines.map(({ text }) => text);

test('news waits for the start and for each action, and a reader who has slept catches up', async () => {
  freshServer();
  const table = await TestDuel.entered();
  const before = await newsAfter(table);
  expect(before.duel).toBeNull();
  expect(await codeOf(table.ask('news', { query: `after=${before.cursor}&wait=0` }))).toBe('204');
  const [started] = await Promise.all([newsAfter(table, before.cursor), table.start()]);
  expect(started).toMatchObject({ fresh: true, duel: { revision: 0 } });

  const readers = Array.from({ length: 30 }, () => newsAfter(table, started.cursor));
  await table.must({ type: 'pause', paused: true });
  expect((await Promise.all(readers)).map(textsOf)).toEqual(Array(30).fill(['Paused.']));

  await table.must({ type: 'pause', paused: false });
  const late = await newsAfter(table, started.cursor);
  expect([late.fresh, textsOf(late)]).toEqual([false, ['Paused.', 'Play goes on.']]);
  expect(DUEL_SCHEMAS.DuelNews.parse(late)).toEqual(late);
  expect(await codeOf(table.ask('news', { query: `after=${late.cursor}&wait=1` }))).toBe('204');
  for (const cursor of ['nonsense', `${late.cursor}99`, `1-${late.duel.number}-0.5`])
    expect(await newsAfter(table, cursor)).toMatchObject({ fresh: true, lines: late.lines });
});

test('a write that this server was not told of is news too', async () => {
  freshServer();
  const table = await TestDuel.underWay();
  const waiting = newsAfter(table, (await newsAfter(table)).cursor);
  await table.view();
  await write((tables) => tables.duel.updateMany({ data: { revision: 1000 } }));
  expect(await waiting).toMatchObject({ fresh: true, duel: { revision: 1000 } });
  expect(await (await table.ask('log')).json()).toMatchObject({ upTo: 200 });
});

test('a turn’s Markdown has its public lines alone, and names stay text', async () => {
  freshServer();
  const table = await TestDuel.underWay([{ player: '[a](http://b.test) <i>*c* @d' }, {}]);
  await table.killSecond();
  for (let phase = 2; phase <= 5; phase++) await table.must({ type: 'end-phase' });
  await table.must({ type: 'pause', paused: true });
  const turn = async (query, key) => (await table.ask('markdown', { query, key })).text();

  const first = await turn('turn=1');
  expect(first).toContain(String.raw`- **\[a\](http\://b.test) \<i\>\*c\* \@d**: Fires at Bob’s left, from 2".`);
  expect(first).toMatch(/^## Saturday: turn 1\n\n### Phase 1\n/);
  expect(first).not.toMatch(/Paused|driver/i);
  expect(first).toBe(await turn('turn=1', null));
  expect(await turn('')).toMatch(/turn 2[^]*- Paused\.\n$/);
  expect(await codeOf(table.ask('markdown', { query: 'turn=3' }))).toBe('404 not-found');
});
