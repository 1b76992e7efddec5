// The frozen files are never edited: clubs have such databases, and their scripts rely on such replies.
import { restoreBackup } from '@/lib/server/database/backup/restore';
import { saveBackup } from '@/lib/server/database/backup/save';
import type { Route } from '@/lib/server/http/route';
import { readSettings } from '@/lib/server/settings';
import { call, freshServer, temporaryFolder } from '@/lib/server/testing/setup';
import Database from 'libsql';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

/** One call to a server on the frozen database, and what it answered. */
interface Exchange {
  method: keyof Route<object>;
  route: string;
  params?: Record<string, string>;
  key?: string;
  body?: unknown;
  status: number;
  reply: unknown;
}

const frozen = (name: string): string => readFileSync(`lib/testing/frozen/${name}`, 'utf8');
const exchanges: Exchange[] = frozen('api-1.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function serveFrozenDatabase(): void {
  const file = join(temporaryFolder(), 'club.db');
  const database = new Database(file);
  database.exec(frozen('database-1.sql'));
  database.close();
  freshServer({ DATABASE_URL: `file:${file}` });
}

async function repeat({
  method,
  route,
  params = {},
  key,
  body,
}: Exchange): Promise<Pick<Exchange, 'status' | 'reply'>> {
  const handlers: Route<object> = await import(/* @vite-ignore */ resolve('app/api/v1', route, 'route.ts'));
  const response = await call(handlers[method], {
    method,
    params,
    body,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
  });
  return { status: response.status, reply: response.status === 204 ? null : await response.json() };
}

/** Every field with its type, such as `.report.stats.cost: number`. A corrected rule may change the values. */
function fieldsOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (value === null || typeof value !== 'object') return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([name, item]) => fieldsOf(item, `${path}.${name}`));
}

/** The first release took "flux capacitor" for "lux capacitors". That list is now empty; check/text.test.ts has a full one. */
const WITHDRAWN = /^\.vehicles\[\]\.suggestions\[\]/;

async function expectEveryField(): Promise<void> {
  for (const exchange of exchanges) {
    const { status, reply } = await repeat(exchange);
    const today = new Set(fieldsOf(reply));
    const lost = fieldsOf(exchange.reply).filter((field) => !today.has(field) && !WITHDRAWN.test(field));
    expect({ status, lost }, `${exchange.method} ${exchange.route}`).toEqual({ status: exchange.status, lost: [] });
  }
}

test('on the first database, every call gives its first status and every field of its first reply', async () => {
  serveFrozenDatabase();
  await expectEveryField();
});

test('so it does once that database has been moved by a backup', async () => {
  const backup = join(temporaryFolder(), 'club.backup');
  serveFrozenDatabase();
  await saveBackup(readSettings().database, backup);
  freshServer();
  await restoreBackup(readSettings().database, backup);
  await expectEveryField();
});

test('what was stored in it reads back', async () => {
  serveFrozenDatabase();
  const reads = exchanges.filter(({ method }) => method === 'GET');
  expect(await Promise.all(reads.map(async (read) => (await repeat(read)).reply))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        rules: 'classic',
        division: 5,
        asShared: { verdict: 'legal', stats: expect.objectContaining({ cost: 3848, weight: 2300 }) },
        report: expect.objectContaining({ name: 'Büro Kart', verdict: 'legal' }),
      }),
      expect.objectContaining({
        name: 'Saturday Duel',
        entries: ['Ada', 'Bo'].map((player) => expect.objectContaining({ player })),
      }),
      expect.objectContaining({ warband: expect.objectContaining({ name: 'Dust Rats' }) }),
    ]),
  );
});
