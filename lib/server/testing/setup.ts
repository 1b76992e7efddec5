import type { RouteHandler } from '@/lib/server/http/route';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** An empty folder that lasts as long as the current test. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives the current test these settings and no others, with a new database. Returns the database's file. */
export function freshServer(settings: Record<string, string> = {}): string {
  const file = join(temporaryFolder(), 'data', 'test.db');
  const defaults = { DATABASE_URL: `file:${file}`, PUBLIC_URL: '', TRUST_PROXY: '', WRITES_PER_MINUTE: '0' };
  for (const [name, value] of Object.entries({ ...defaults, ...settings })) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return file;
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
