import { closeDatabase } from '@/lib/server/database/access';
import type { RouteHandler } from '@/lib/server/http/route';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { newDatabaseUrl } from './databases';

/** An empty folder that lasts as long as the current test. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives the current test these settings and no others, with a new database of the kind under test. */
export function freshServer(settings: Record<string, string> = {}): void {
  const DATABASE_URL = newDatabaseUrl(temporaryFolder());
  const defaults = { DATABASE_URL, PUBLIC_URL: '', TRUST_PROXY: '', LIBRARY: '', WRITES_PER_MINUTE: '0' };
  for (const [name, value] of Object.entries({ ...defaults, ...settings })) vi.stubEnv(name, value);
  onTestFinished(async () => {
    await closeDatabase();
    vi.unstubAllEnvs();
  });
}

/** `freshServer` for a test of SQLite alone. Returns the database's file. */
export function freshSqliteServer(): string {
  const file = join(temporaryFolder(), 'data', 'test.db');
  freshServer({ DATABASE_URL: `file:${file}` });
  return file;
}

/** `freshServer` with a database that cannot be opened. */
export function serverWithoutDatabase(): void {
  writeFileSync(dirname(freshSqliteServer()), 'a file where the folder should be');
}

interface Call<Params> {
  method?: string;
  /** A string or bytes are sent as they are, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  params?: Params;
  query?: string;
}

/** Calls a route's handler as Next would, for a client of http://club.test. */
export function call<Params>(handler: RouteHandler<Params>, options: Call<Params> = {}): Promise<Response> {
  const { body, headers, params, query = '', method = body === undefined ? 'GET' : 'POST' } = options;
  const request = new Request(`http://localhost/api?${query}`, {
    method,
    headers: { Host: 'club.test', 'Content-Type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
  });
  return handler(request, { params: Promise.resolve(params ?? ({} as Params)) });
}
