import { defaultDesign } from '@/lib/design/default';
import { newDatabaseUrl } from '@/lib/server/testing/databases';
import { type APIRequestContext, test as base, expect } from '@playwright/test';
import { execFile } from 'node:child_process';
import { COMMAND, startServer, type TestServer } from './server';

/** `serve` starts servers that are stopped when the test ends. `database` is a setting for several to share. */
export const test = base.extend<{ serve: typeof startServer; database: { DATABASE_URL: string } }>({
  serve: async ({}, provide) => {
    const servers: TestServer[] = [];
    await provide(async (...options) => {
      const server = await startServer(...options);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
  database: ({}, provide, info) => provide({ DATABASE_URL: newDatabaseUrl(info.outputPath()) }),
});

export interface CommandResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function scrutineer(args: string[], settings: Record<string, string> = {}): Promise<CommandResult> {
  const env = { ...process.env, DATABASE_URL: `file:${test.info().outputPath('test.db')}`, ...settings };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [COMMAND, ...args], { env, timeout: 60_000 }, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}

export async function expectRefusal(outcome: Promise<CommandResult>, words: string): Promise<void> {
  const { status, stderr } = await outcome;
  expect(status).toBe(2);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
}

export const design = { ...defaultDesign(), name: 'Secret Weapon' };
export const bearer = (key: string): { headers: Record<string, string> } => ({
  headers: { Authorization: `Bearer ${key}` },
});

export interface Shared {
  id: string;
  url: string;
  deleteKey: string;
}

export async function share(request: APIRequestContext, { url }: TestServer, headers = {}): Promise<Shared> {
  const response = await request.post(`${url}/api/v1/sheets`, { data: { design }, headers });
  expect(response.status()).toBe(201);
  return response.json();
}

export async function statusOf(request: APIRequestContext, { url }: TestServer, { id }: Shared): Promise<number> {
  return (await request.get(`${url}/api/v1/sheets/${id}`)).status();
}
