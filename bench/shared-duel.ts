import Database from 'libsql';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestServer } from '@/e2e/support/server';
import { UNDO_REACH, type ActionAnswer, type DuelNews, type SharedDuel } from '@/lib/events/duel/api';
import { SEDAN, withServerOnFile } from './app';
import type { Benchmark, Measurement } from './harness';

const [PLAYERS, SPECTATORS, PLAYED, LOGGED, MEASURED] = [8, 30, 100, 5000, 60];
const PAUSE_MS = 200;

async function post<Answer>(url: string, body: object, key?: string): Promise<Answer> {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(body), headers: bearer(key) });
  if (!response.ok) throw new Error(`${url} answered: ${await response.text()}`);
  return (await response.json()) as Answer;
}

const bearer = (key?: string): Record<string, string> => (key ? { Authorization: `Bearer ${key}` } : {});

/** Everyone drives straight on, and fires at the next vehicle once in each turn. */
function nextAction(
  { vehicles, order, turn, phase }: SharedDuel,
  gunner: string,
  fired: Set<string>,
): { entry: string } {
  const seat =
    vehicles.find(({ rolling, started }) => rolling || !started) ??
    vehicles.find(({ entry, ready }) => (order[0] ? entry === order[0].entry : !ready));
  if (!seat) throw new Error('The duel waits for nobody.');
  const { entry } = seat;
  const fields = (): object => {
    if (seat.rolling) return { type: 'roll' };
    if (!seat.started) return { type: 'deed', deed: { type: 'start', speed: 20 } };
    if (order[0]) return { type: 'moved' };
    if (phase > 1 || fired.has(entry + turn)) return { type: 'ready', until: 'phase' };
    fired.add(entry + turn);
    const target = vehicles[(vehicles.indexOf(seat) + 1) % PLAYERS]?.entry;
    return { type: 'shoot', target, trigger: '0/w1', gunner, aim: { range: 4, arc: 'front', side: 'front' } };
  };
  return { entry, ...fields() };
}

/** Fills the log with copies of the actions played so far. */
function lengthenLog(file: string): void {
  const database = new Database(file, { timeout: 5000 });
  const copy = database.prepare(
    `INSERT INTO DuelStep (eventId, revision, keyHash, turn, action, lines, follows, stateBefore)
     SELECT eventId, :revision, :keyHash, turn, action, lines, :revision - 1, iif(:keepsState, stateBefore, NULL)
     FROM DuelStep WHERE revision = :source`,
  );
  database.transaction(() => {
    for (let revision = PLAYED + 1; revision <= LOGGED; revision++) {
      const keepsState = Number(revision > LOGGED - UNDO_REACH);
      copy.run({ revision, keyHash: randomUUID(), keepsState, source: 1 + (revision % PLAYED) });
    }
    database.exec(`UPDATE Duel SET revision = ${LOGGED}, lastAction = ${LOGGED}`);
  })();
  database.close();
}

/** Follows the duel as a page does, and notes when it first saw each revision. */
async function follow(url: string, key: string | undefined, seen: Map<number, number>, last: number): Promise<void> {
  for (let after = ''; !seen.has(last);) {
    const response = await fetch(`${url}/news?after=${after}`, { headers: bearer(key) });
    if (response.status !== 200) throw new Error(`A reader was answered ${response.status}.`);
    const { cursor, duel } = (await response.json()) as DuelNews;
    after = cursor;
    seen.set(duel?.revision ?? 0, performance.now());
  }
}

async function* measure(server: TestServer, file: string): AsyncIterable<Measurement> {
  const events = `${server.url}/api/v1/events`;
  const { id, refereeKey } = await post<{ id: string; refereeKey: string }>(events, { name: 'Benchmark' });
  const keys = new Map<string, string>();
  while (keys.size < PLAYERS) {
    const fields = { player: `Player ${keys.size + 1}`, text: SEDAN, firepower: 'weapons', note: 'For timing' };
    const entry = await post<{ id: string; entryKey: string }>(`${events}/${id}/entries`, fields, refereeKey);
    keys.set(entry.id, entry.entryKey);
  }
  const url = `${events}/${id}/duel`;
  let duel = await post<SharedDuel>(url, {}, refereeKey);
  const gunner = `0/${duel.vehicles[0]?.design?.units[0]?.crew[0]?.id}`;
  const fired = new Set<string>();
  const play = async (): Promise<void> => {
    const action = nextAction(duel, gunner, fired);
    ({ duel } = await post<ActionAnswer>(`${url}/actions`, { key: randomUUID(), action }, keys.get(action.entry)));
  };
  while (duel.revision < PLAYED) await play();
  lengthenLog(file);

  const readers = [refereeKey, ...keys.values(), ...Array<undefined>(SPECTATORS)].map((key) => {
    const seen = new Map<number, number>();
    return { seen, done: follow(url, key, seen, LOGGED + MEASURED) };
  });
  const seenByAll = async (revision: number): Promise<number> => {
    while (!readers.every(({ seen }) => seen.has(revision))) await sleep(10);
    return Math.max(...readers.map(({ seen }) => seen.get(revision) ?? Infinity));
  };
  const [answered, seen]: [number[], number[]] = [[], []];
  const timePlay = async (): Promise<void> => {
    await seenByAll(LOGGED);
    while (answered.length < MEASURED) {
      await sleep(PAUSE_MS);
      const start = performance.now();
      await play();
      answered.push(performance.now() - start);
      seen.push((await seenByAll(duel.revision)) - start);
    }
  };
  await Promise.all([timePlay(), ...readers.map(({ done }) => done)]);
  yield { name: 'An action is answered', samples: answered, target: 100 };
  yield { name: 'Every reader has it', samples: seen, target: 1000 };
}

export const sharedDuel: Benchmark = {
  name: 'shared-duel',
  run: () => withServerOnFile(measure),
};
