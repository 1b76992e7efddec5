import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { act } from '@/lib/events/duel/reducer';
import { encode } from '@/lib/server/database/backup/format';
import { restoreBackup } from '@/lib/server/database/backup/restore';
import { TABLES } from '@/lib/generated/tables';
import { lineupOf } from '@/lib/server/duel/lineup';
import { hashKey } from '@/lib/server/secrets';
import { readSettings } from '@/lib/server/settings';
import { freshServer, temporaryFolder } from '@/lib/server/testing/setup';
import { codeOf, TestDuel } from './duel-testing';

const FROZEN = 'lib/testing/frozen';

test('a duel stored in format 1 is restored, and plays on: Ann’s hit has yet to land, and Bob owes a roll', async () => {
  freshServer();
  await restoreBackup(readSettings().database, `${FROZEN}/duel-1.jsonl`);
  const { event, players } = JSON.parse(readFileSync(`${FROZEN}/duel-keys-1.json`, 'utf8'));
  const table = new TestDuel(event, players);
  const stored = await table.view();
  expect(stored.vehicles).toMatchObject([{ sheet: { shotsFired: { '0/w1': 1 } } }, { rolling: true }]);
  expect(await (await table.ask('markdown', { key: null })).text()).toContain('**Ann**: Fires at Bob’s left');

  await table.rollAll();
  await table.must({ type: 'end-phase' });
  await table.rollAll();
  expect((await table.view()).proposals).toMatchObject(Array(2).fill({ entry: players[1].id, by: players[0].id }));

  for (let duel = await table.view(); duel.undoable;)
    duel = await (await table.ask('undo', { body: { revision: duel.undoable.revision } })).json();
  expect(await table.view(players[0].entryKey)).toMatchObject({ stage: 'setting-up', vehicles: [{ speed: 0 }, {}] });
});

test('each action of that duel still leads to the state and the lines that were stored', () => {
  const records = readFileSync(`${FROZEN}/duel-1.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const rowsOf = (name: string) => records.filter(({ table }) => table === name).map(({ row }) => row);
  const [{ lineup, state: last }] = rowsOf('Duel');
  const { contenders } = lineupOf(JSON.parse(lineup));
  const steps = rowsOf('DuelStep').filter(({ stateBefore }) => stateBefore);
  expect(steps).toHaveLength(12);
  steps.forEach(({ stateBefore, action, lines }, nth) => {
    const outcome = act({ contenders, state: JSON.parse(stateBefore) }, JSON.parse(action), () =>
      expect.fail('All dice were typed.'),
    );
    expect(outcome).toEqual({
      ok: true,
      state: JSON.parse(steps[nth + 1]?.stateBefore ?? last),
      lines: JSON.parse(lines),
    });
  });
});

test('an event from a backup of before there were duels has none, and is not finished', async () => {
  freshServer();
  const event = { id: 'an-earlier-event', refereeKey: 'its-key' };
  const settings = JSON.stringify({ name: 'Old', rules: 'classic', division: null, house: {}, deadline: null });
  const rows = [{ id: event.id, refereeKeyHash: hashKey(event.refereeKey), settings }];
  const file = join(temporaryFolder(), 'old.backup');
  await writeFile(file, encode([{ table: TABLES.find(({ name }) => name === 'Event'), rows }]));
  await restoreBackup(readSettings().database, file);
  const table = new TestDuel(event, []);
  expect([await codeOf(table.ask('duel')), await codeOf(table.start())]).toEqual(['404 no-duel', '422 not-possible']);
});
