import Database from 'libsql';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { TestServer } from '@/e2e/support/server';
import type { LibraryPage } from '@/lib/server/library/schemas';
import { readSettings, type DatabaseSetting } from '@/lib/server/settings';
import { newDatabaseUrl } from '@/lib/server/testing/databases';
import { stockVehicles, type StockVehicle } from '@/lib/stock';
import { withServer } from './app';
import type { Benchmark, Measurement } from './harness';

const [LISTINGS, RUNS, TARGET] = [100_000, 21, 100];

/** All but the first ask for other cards on each run, so that none is one that the server has kept. */
const SEARCHES: Readonly<Record<string, (run: number) => string>> = {
  'The front page, again and again': () => '',
  'One rare word': (run) => `q=copy${4000 + run}`,
  'Three common words, cheapest first': (run) => `q=heavy+suspension+driver&sort=cost&page=${run}`,
  'A word and four filters, fastest first': (run) =>
    `q=tires&division=10&rules=avro&body=any-car&armor=plastic&sort=speed&page=${run}`,
  'Past page 4,000, most armor first': (run) => `sort=armor&page=${4000 + run}`,
};

async function answered(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} was refused: ${await response.text()}`);
  return response;
}

async function publish({ url }: TestServer, { design, rules, division, advice }: StockVehicle): Promise<void> {
  const sheet = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
  const shared = await answered(`${url}/api/v1/sheets`, {
    ...sheet,
    body: JSON.stringify({ design, rules, division }),
  });
  const { id, deleteKey } = (await shared.json()) as { id: string; deleteKey: string };
  const headers = { Authorization: `Bearer ${deleteKey}` };
  await answered(`${url}/api/v1/library/${id}`, { method: 'PUT', headers, body: JSON.stringify({ advice }) });
}

/** Copies the listings in turn. Each copy has a sheet, a word and sort figures of its own. */
function copyingSql(originals: number): string {
  const copies = `WITH RECURSIVE numbers(n) AS (SELECT ${originals + 1} UNION ALL SELECT n + 1 FROM numbers WHERE n < ${LISTINGS})`;
  const original = `FROM numbers JOIN "Listing" l ON l.revision = n % ${originals} + 1`;
  return `
    INSERT INTO "Sheet" (id, "deleteKeyHash", design, rules, division, "asShared", "createdAt") ${copies}
    SELECT 'copy' || n, "deleteKeyHash", design, rules, division, "asShared", s."createdAt"
    ${original} JOIN "Sheet" s ON s.id = l."sheetId";
    INSERT INTO "Listing" (id, "sheetId", advice, terms, cost, armor, speed, revision, "createdAt") ${copies}
    SELECT 'copy' || n, 'copy' || n, advice, terms || ' copy' || n, cost + n % 997, armor + n % 31, speed + n % 7, n, "createdAt"
    ${original};`;
}

async function execute(database: DatabaseSetting, sql: string): Promise<void> {
  if (database.kind === 'sqlite') {
    const file = new Database(database.file, { timeout: 5000 });
    file.exec(sql);
    return void file.close();
  }
  const client = new pg.Client({ connectionString: database.url, options: `-c search_path=${database.schema}` });
  await client.connect();
  // Autovacuum would have analyzed tables that grew by use.
  await client.query(`${sql} ANALYZE;`).finally(() => client.end());
}

async function timeSearch({ url }: TestServer, query: string): Promise<number> {
  const start = performance.now();
  const { total, vehicles } = (await (await answered(`${url}/api/v1/library?${query}`)).json()) as LibraryPage;
  if (vehicles.length === 0 || (!query && total < LISTINGS)) throw new Error(`"${query}" found ${total} listings.`);
  return performance.now() - start;
}

async function repeated(measure: (run: number) => Promise<number>): Promise<number[]> {
  const samples = [];
  while (samples.length < RUNS) samples.push(await measure(samples.length + 1));
  return samples;
}

async function* measure(server: TestServer, database: DatabaseSetting): AsyncIterable<Measurement> {
  const stock = stockVehicles();
  for (const vehicle of stock) await publish(server, vehicle);
  await execute(database, copyingSql(stock.length));

  yield { name: `A process's first search, on ${database.kind}`, samples: [await timeSearch(server, '')] };
  for (const [name, query] of Object.entries(SEARCHES)) {
    yield { name, samples: await repeated((run) => timeSearch(server, query(run))), target: TARGET };
  }
  const afterPublishing = async (): Promise<number> => {
    for (const vehicle of stock.slice(0, 1)) await publish(server, vehicle);
    return timeSearch(server, 'sort=cost');
  };
  yield { name: 'Just after another is published', samples: await repeated(afterPublishing), target: TARGET };
  const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' }));
  yield { name: 'Server memory', unit: 'MB', samples: [kilobytes / 1024] };
}

export const library: Benchmark = {
  name: 'library',
  async *run() {
    const folder = mkdtempSync(join(tmpdir(), 'scrutineer-bench-'));
    const settings = { DATABASE_URL: newDatabaseUrl(folder) };
    try {
      yield* withServer((server) => measure(server, readSettings(settings).database), settings);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
};
