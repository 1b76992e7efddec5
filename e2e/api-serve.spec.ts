import { defaultDesign } from '@/lib/design/default';
import { test as base, expect } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { COMMAND, startServer, type TestServer } from './support/server';

const data = { design: defaultDesign() };

/** `serve` starts servers that are stopped when the test ends. */
const test = base.extend<{ serve: typeof startServer }>({
  serve: async ({}, provide) => {
    const servers: TestServer[] = [];
    await provide(async (settings) => {
      const server = await startServer(settings);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
});

function scrutineer(args: string[], settings: Record<string, string> = {}) {
  const env = { ...process.env, DATABASE_URL: `file:${test.info().outputPath('test.db')}`, ...settings };
  return spawnSync(process.execPath, [COMMAND, ...args], { env, encoding: 'utf8', timeout: 30_000 });
}

function expectRefusal({ status, stderr }: ReturnType<typeof scrutineer>, words: string): void {
  expect(status).toBe(2);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
}

test('sheets shared at the same moment all outlive a killed server', async ({ serve, request }) => {
  const settings = { DATABASE_URL: `file:${test.info().outputPath('kept.db')}` };
  const first = await serve(settings);
  const share = async () => (await request.post(`${first.url}/api/v1/sheets`, { data })).json();
  const sheets = await Promise.all(Array.from({ length: 30 }, share));
  await first.stop('SIGKILL');

  const second = await serve(settings);
  for (const { id } of sheets) await expect(await request.get(`${second.url}/api/v1/sheets/${id}`)).toBeOK();
});

for (const [trusted, statuses] of [
  ['false', [201, 201, 429]],
  ['true', [201, 201, 201]],
] as const) {
  test(`with TRUST_PROXY=${trusted}, writes from three forwarded addresses get ${statuses}`, async ({
    serve,
    request,
  }) => {
    const { url } = await serve({ TRUST_PROXY: trusted, WRITES_PER_MINUTE: '2' });
    for (const [index, status] of statuses.entries()) {
      const headers = { 'X-Forwarded-For': `192.0.2.${index + 1}` };
      expect((await request.post(`${url}/api/v1/sheets`, { data, headers })).status()).toBe(status);
    }
  });
}

test('an address with a broken escape is not found', async ({ serve, request }) => {
  const { url } = await serve();
  for (const path of ['/api/v1/sheets/%zz', '/api/%E0%A4%A', '/v/abc%']) {
    expect((await request.get(url + path)).status()).toBe(404);
  }
});

test('--help lists the commands', () => {
  expect(scrutineer(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('serve') });
});

test('a wrong call or setting ends with status 2 and no stack trace', () => {
  expectRefusal(scrutineer([]), 'Usage');
  expectRefusal(scrutineer(['sevre']), 'Did you mean serve?');
  expectRefusal(scrutineer(['serve', '--port', '70000']), '--port');
  expectRefusal(scrutineer(['serve'], { PORT: 'eighty' }), 'PORT');
  expectRefusal(scrutineer(['serve', '--port', '0'], { PUBLIC_URL: 'club' }), 'PUBLIC_URL');
});

test('a port in use is named', ({ baseURL }) => {
  const { port } = new URL('/', baseURL);
  expectRefusal(scrutineer(['serve', '--port', port]), `Port ${port} is in use`);
});

test('a file that is not a database is named', () => {
  const file = test.info().outputPath('notes.txt');
  writeFileSync(file, 'Saturday: bring dice and a pencil.');
  expectRefusal(scrutineer(['serve', '--port', '0'], { DATABASE_URL: `file:${file}` }), file);
});
