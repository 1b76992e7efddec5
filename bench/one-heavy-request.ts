import Database from 'libsql';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestServer } from '@/e2e/support/server';
import { LIMITS } from '@/lib/design/limits';
import { MOST_ENTRIES } from '@/lib/events/limits';
import { listOf, withGuns, withUnread } from '@/lib/testing/huge-designs';
import { SEDAN, share, withServerOnFile } from './app';
import type { Benchmark, Measurement } from './harness';

const RUNS = Number(process.env.RUNS ?? 3);
const [HEALTH_MS, PDF_TIMES, PAUSE_MS] = [200, 5, 20];

type Ask = () => Promise<ArrayBuffer>;
type NewEvent = { path: string; refereeKey: string };

/** A block near the limit of parts, in which every clause must be read. */
const LONG_BLOCK = SEDAN.replace(
  'SD back',
  listOf(240, () => 'MG front with 10 high-density shots and a targeting laser').join(', '),
);

function asker({ url }: TestServer, path: string, body?: object, key?: string): Ask {
  const init = { method: body ? 'POST' : 'GET', body: JSON.stringify(body) };
  return async () => {
    const response = await fetch(url + path, { ...init, headers: key ? { Authorization: `Bearer ${key}` } : {} });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.arrayBuffer();
  };
}

async function timed(ask: Ask): Promise<number> {
  const start = performance.now();
  await ask();
  return performance.now() - start;
}

/** The slowest answer to a probe that is repeated for as long as the heavy request runs. */
async function slowestDuring(heavy: Ask, probe: Ask): Promise<number> {
  let [running, slowest] = [true, 0];
  const probing = async (): Promise<void> => {
    for (; running; await sleep(PAUSE_MS)) slowest = Math.max(slowest, await timed(probe));
  };
  await Promise.all([heavy().finally(() => (running = false)), probing()]);
  return slowest;
}

async function newEvent(server: TestServer): Promise<NewEvent> {
  const created = await asker(server, '/api/v1/events', { name: 'Nationals' })();
  const { id, refereeKey } = JSON.parse(new TextDecoder().decode(created));
  return { path: `/api/v1/events/${id}`, refereeKey };
}

function enter(server: TestServer, event: NewEvent, player: string, vehicle: object): Promise<ArrayBuffer> {
  const body = { player, firepower: 'weapons', note: 'Seen.', ...vehicle };
  return asker(server, `${event.path}/entries`, body, event.refereeKey)();
}

async function fullEvent(server: TestServer): Promise<NewEvent> {
  const event = await newEvent(server);
  for (const player of listOf(MOST_ENTRIES, (index) => `Player ${index}`))
    await enter(server, event, player, { text: SEDAN });
  return event;
}

/** The first release accepted such a design. */
async function storedBeforeLimits(server: TestServer, file: string): Promise<string> {
  const id = await share(server, SEDAN);
  const database = new Database(file, { timeout: 5000 });
  database
    .prepare('UPDATE Sheet SET design = ?, reading = NULL WHERE id = ?')
    .run(JSON.stringify(withGuns(40, 500)), id);
  database.close();
  return id;
}

async function heavyRequests(server: TestServer, file: string): Promise<Record<string, Ask>> {
  const [design, old] = [withGuns(480, 1), await storedBeforeLimits(server, file)];
  const largest = await share(server, JSON.stringify(design));
  const whole = await share(server, JSON.stringify(withGuns(60)));
  const { path, refereeKey } = await fullEvent(server);
  const many = listOf(LIMITS.vehiclesPerRequest, () => SEDAN.replace('SD back', 'SD back, '.repeat(80) + 'SD back'));
  return {
    'Check of 500 vehicles': asker(server, '/api/v1/check', { text: many.join('\n\n') }),
    'Share of a long block': asker(server, '/api/v1/sheets', { text: LONG_BLOCK }),
    'Share of 1 MB of doubts': asker(server, '/api/v1/sheets', { design: withUnread(19_000, 38) }),
    'Page of 60 guns, in full': asker(server, `/v/${whole}?uncached`),
    'Page of 480 guns': asker(server, `/v/${largest}?uncached`),
    'PDF of 480 guns': asker(server, `/v/${largest}/sheet.pdf?ledger=true`),
    'Preview of 480 guns': asker(server, `/v/${largest}/preview.png`),
    'Page of 20,000 stored loads': asker(server, `/v/${old}?uncached`),
    'Entry of 480 guns, in a new event': async () => enter(server, await newEvent(server), 'Ann', { design }),
    'CSV of 256 entries': asker(server, `${path}/entries.csv`, undefined, refereeKey),
    'PDF of 256 entries': asker(server, `${path}/sheets.pdf`, undefined, refereeKey),
  };
}

async function repeated(runs: number, sample: () => Promise<number>): Promise<number[]> {
  const samples = [];
  while (samples.length < runs) samples.push(await sample());
  return samples;
}

async function* measure(server: TestServer, file: string): AsyncIterable<Measurement> {
  const id = await share(server, SEDAN);
  const [health, pdf] = [asker(server, '/api/v1/health'), asker(server, `/v/${id}/sheet.pdf`)];
  const requests = await heavyRequests(server, file);
  // A route's first request loads its code.
  await asker(server, `/v/${id}`)();
  const alone = await repeated(9, () => timed(pdf));
  const usual = alone.toSorted((a, b) => a - b)[4] ?? NaN;
  yield { name: 'One PDF, alone', samples: alone };

  for (const [name, heavy] of Object.entries(requests)) {
    const healthMs = await repeated(RUNS, () => slowestDuring(heavy, health));
    yield { name: `${name}: slowest health`, samples: healthMs, target: HEALTH_MS };
    const pdfTimes = await repeated(RUNS, async () => (await slowestDuring(heavy, pdf)) / usual);
    yield { name: `${name}: slowest PDF`, unit: '× usual', samples: pdfTimes, target: PDF_TIMES };
  }
}

export const oneHeavyRequest: Benchmark = {
  name: 'one-heavy-request',
  run: () => withServerOnFile(measure),
};
