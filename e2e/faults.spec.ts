import { expect } from '@playwright/test';
import Database from 'libsql';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { bearer, design, share, type Shared, statusOf, test } from './support/hosting';

test('no acknowledged write is lost when the server is killed among others', async ({ serve, database, request }) => {
  const acknowledged: Shared[] = [];
  for (const killAt of [15, 45]) {
    const server = await serve(database);
    const shareUntilCutOff = async (): Promise<void> => {
      for (;;) if (acknowledged.push(await share(request, server)) === killAt) void server.stop('SIGKILL');
    };
    await Promise.allSettled(Array.from({ length: 12 }, shareUntilCutOff));
    expect(acknowledged.length).toBeGreaterThanOrEqual(killAt);
  }

  const server = await serve(database);
  for (const sheet of acknowledged) expect(await statusOf(request, server, sheet)).toBe(200);
});

test('a locked database refuses a write, answers reads meanwhile, and recovers', async ({ serve, request }) => {
  const file = test.info().outputPath('club.db');
  const server = await serve({ DATABASE_URL: `file:${file}`, LOG_LEVEL: 'silent' });
  const sheet = await share(request, server);
  const otherProgram = new Database(file);
  otherProgram.exec('BEGIN IMMEDIATE');

  const write = request.post(`${server.url}/api/v1/sheets`, { data: { design } });
  const reads = async () => [await statusOf(request, server, sheet), await statusOf(request, server, sheet)];
  expect(await Promise.race([write, reads()])).toEqual([200, 200]);
  expect((await write).status()).toBe(503);
  expect((await write).headers()['retry-after']).toBe('5');

  otherProgram.exec('ROLLBACK');
  expect(await statusOf(request, server, await share(request, server))).toBe(200);
});

test('a link to a failing database says so, and works again once it is mended', async ({ serve, page, request }) => {
  const file = test.info().outputPath('club.db');
  const server = await serve({ DATABASE_URL: `file:${file}`, LOG_LEVEL: 'silent' });
  const { url } = await share(request, server);
  const otherProgram = new Database(file, { timeout: 5000 });
  otherProgram.exec('ALTER TABLE Sheet RENAME TO Away');

  expect((await page.goto(url))?.status()).toBe(503);
  await expect(page.getByText('The server cannot reach its database')).toBeVisible();
  expect((await request.get(`${server.url}/api/v1/health`)).status()).toBe(503);

  otherProgram.exec('ALTER TABLE Away RENAME TO Sheet');
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { level: 1, name: design.name })).toBeVisible();
});

test('asked to stop, the server finishes the request in hand and takes no more', async ({
  serve,
  database,
  request,
}) => {
  const server = await serve({ ...database, LOG_LEVEL: 'info' });
  const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
  const slow = httpRequest(`${server.url}/api/v1/sheets`, { method: 'POST', headers });
  await once(slow, 'continue');
  const stopped = server.stop();
  await expect.poll(server.log).toContain('Stopping');
  await expect(request.get(`${server.url}/api/v1/health`)).rejects.toThrow('ECONNREFUSED');

  const [response] = await once(slow.end(JSON.stringify({ design })), 'response');
  const sheet = (await json(response)) as Shared;
  expect(await stopped).toBe(0);
  expect(await statusOf(request, await serve(database), sheet)).toBe(200);
});

test('the log is JSON, and names routes but no id, key or design', async ({ serve, request }) => {
  const server = await serve({ LOG_LEVEL: 'debug' });
  const { id, url, deleteKey } = await share(request, server);
  await request.get(`${url}?key=${deleteKey}`);
  await request.get(`${server.url}/${id}/${deleteKey}`);
  await request.delete(`${server.url}/api/v1/sheets/${id}`, bearer(deleteKey));
  await server.stop();

  const lines = server
    .log()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.filter(({ msg }) => msg === 'Request')).toMatchObject([
    { level: 'info', method: 'POST', route: '/api/v1/sheets', status: 201, ms: expect.any(Number) },
    { method: 'GET', route: '/v/[id]', status: 200 },
    { method: 'GET', route: 'other', status: 404 },
    { method: 'DELETE', route: '/api/v1/sheets/[id]', status: 204 },
  ]);
  for (const secret of [id, deleteKey, design.name]) expect(server.log() + server.output()).not.toContain(secret);
});
