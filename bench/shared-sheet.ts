import Database from 'libsql';
import { execFileSync } from 'node:child_process';
import { Agent, get } from 'node:http';
import type { TestServer } from '@/e2e/support/server';
import { newId } from '@/lib/server/secrets';
import { SEDAN, share, withServerOnFile } from './app';
import type { Benchmark, Measurement } from './harness';

const [SHEETS, CONNECTIONS, SECONDS, ROUNDS] = [100_000, 16, 8, 3];

function storeCopies(file: string, id: string): string[] {
  const ids = Array.from({ length: SHEETS - 1 }, newId);
  const database = new Database(file, { timeout: 5000 });
  const columns = 'deleteKeyHash, design, rules, asShared, reading, createdAt';
  const copy = database.prepare(`INSERT INTO Sheet (id, ${columns}) SELECT ?, ${columns} FROM Sheet WHERE id = ?`);
  database.transaction(() => ids.forEach((copyId) => copy.run(copyId, id)))();
  database.close();
  return ids;
}

/** Requests a second, from clients that each ask again as soon as they are answered, and accept gzip as browsers do. */
async function throughput({ url }: TestServer, nextPath: () => string): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const ask = (path: string): Promise<unknown> =>
    new Promise((resolve, reject) => {
      get(url + path, { agent, headers: { 'Accept-Encoding': 'gzip' } }, (response) => {
        if (response.statusCode === 200) response.on('end', resolve).resume();
        else reject(new Error(`A page answered ${response.statusCode}.`));
      }).on('error', reject);
    });
  let answered = 0;
  const start = performance.now();
  const client = async (): Promise<void> => {
    for (; performance.now() - start < SECONDS * 1000; answered += 1) await ask(nextPath());
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client)).finally(() => agent.destroy());
  return (answered * 1000) / (performance.now() - start);
}

function megabytesOf({ pid }: TestServer): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

async function* measure(server: TestServer, file: string): AsyncIterable<Measurement> {
  const id = await share(server, SEDAN);
  const others = storeCopies(file, id);
  const rounds = [];
  while (rounds.length < ROUNDS) {
    rounds.push({
      fixed: await throughput(server, () => '/check'),
      same: await throughput(server, () => `/v/${id}`),
      different: await throughput(server, () => `/v/${others.pop()}`),
      memory: megabytesOf(server),
    });
  }
  yield { name: 'A static page', unit: 'a second', samples: rounds.map(({ fixed }) => fixed) };
  for (const [name, key, leastShare] of [
    ['One sheet', 'same', 0.25],
    ['A different sheet each time', 'different', 0.12],
  ] as const) {
    yield { name, unit: 'a second', samples: rounds.map((round) => round[key]) };
    yield {
      name: `${name}: static pages in its time`,
      unit: '',
      samples: rounds.map((round) => round.fixed / round[key]),
      target: 1 / leastShare,
    };
  }
  for (const [index, { memory }] of rounds.entries()) {
    yield { name: `Server memory after round ${index + 1}`, unit: 'MB', samples: [memory], target: 400 };
  }
}

export const sharedSheet: Benchmark = {
  name: 'shared-sheet',
  run: () => withServerOnFile(measure),
};
