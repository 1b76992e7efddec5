import { networkUrls } from '@/lib/cli/network';
import { kart } from '@/lib/server/testing/stat-blocks';
import { expect } from '@playwright/test';
import { networkInterfaces } from 'node:os';
import { bearer, expectRefusal, scrutineer, share, type Shared, statusOf, test } from './support/hosting';
import type { TestServer } from './support/server';

test('two processes serve the same links, and a deleted sheet is gone from both', async ({
  serve,
  database,
  request,
}) => {
  const [one, other] = await Promise.all([serve(database), serve(database)]);
  const { id, deleteKey } = await share(request, one);
  const paths = [`/api/v1/sheets/${id}`, `/v/${id}`, `/v/${id}/sheet.pdf`, `/v/${id}/preview.png`];
  const addresses = [one, other].flatMap(({ url }) => paths.map((path) => url + path));
  for (const address of addresses) await expect(await request.get(address)).toBeOK();

  await request.delete(`${other.url}/api/v1/sheets/${id}`, bearer(deleteKey));
  for (const address of addresses) expect((await request.get(address)).status(), address).toBe(410);
});

test('two processes cannot point two sheets at each other', async ({ serve, database, request }) => {
  const [one, other] = await Promise.all([serve(database), serve(database)]);
  const point = async ({ url }: TestServer, from: Shared, { id }: Shared) =>
    (await request.put(`${url}/api/v1/sheets/${from.id}/newer`, { data: { id }, ...bearer(from.deleteKey) })).status();
  for (let round = 0; round < 8; round++) {
    const [a, b] = await Promise.all([share(request, one), share(request, other)]);
    expect((await Promise.all([point(one, a, b), point(other, b, a)])).sort()).toEqual([204, 409]);
  }
});

test('two processes serve the same event, and between them enter each player once', async ({
  serve,
  database,
  request,
}) => {
  const servers = await Promise.all([serve(database), serve(database)]);
  const created = await request.post(`${servers[0].url}/api/v1/events`, { data: { name: 'Duel', rules: 'classic' } });
  const { id } = await created.json();
  const players = ['Ada', 'Bo', 'Cy', 'Di', 'Eve', 'Flo'];
  const enter = async ({ url }: TestServer, player: string) =>
    (
      await request.post(`${url}/api/v1/events/${id}/entries`, { data: { player, text: kart(), firepower: 'weapons' } })
    ).status();
  const statuses = await Promise.all(
    players.map((player) => Promise.all(servers.map((server) => enter(server, player)))),
  );
  expect(statuses.map((pair) => pair.sort())).toEqual(players.map(() => [201, 409]));

  for (const { url } of servers) {
    const { entries } = await (await request.get(`${url}/api/v1/events/${id}`)).json();
    expect(entries.map(({ player }: { player: string }) => player).sort()).toEqual(players);
  }
});

test('a backup of a running SQLite server is restored into another that is running', async ({
  serve,
  database,
  request,
}) => {
  const sqlite = { DATABASE_URL: `file:${test.info().outputPath('laptop.db')}` };
  const file = test.info().outputPath('club.backup');
  const [from, to] = await Promise.all([serve(sqlite), serve(database)]);
  const [kept, deleted, own] = [await share(request, from), await share(request, from), await share(request, to)];
  await request.delete(`${from.url}/api/v1/sheets/${deleted.id}`, bearer(deleted.deleteKey));
  const statuses = () => Promise.all([kept, deleted, own].map((sheet) => statusOf(request, to, sheet)));

  expect(await scrutineer(['backup', file], sqlite)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Sheet 2'),
  });
  expect(await scrutineer(['restore', file], database)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 added'),
  });
  expect(await statuses()).toEqual([200, 410, 200]);

  await request.delete(`${to.url}/api/v1/sheets/${kept.id}`, bearer(kept.deleteKey));
  expect(await scrutineer(['restore', file], database)).toMatchObject({ status: 0 });
  expect(await statuses()).toEqual([410, 410, 200]);
  await expectRefusal(scrutineer(['backup', `${file}.d/club.backup`], database), 'folder does not exist');
});

test('a backup or restore that cannot be done says why', async () => {
  await expectRefusal(scrutineer(['backup', test.info().outputPath('club.backup')]), 'There is no database');
  await expectRefusal(scrutineer(['restore', test.info().outputPath('club.backup')]), 'no such file');
  await expectRefusal(scrutineer(['restore', 'package.json']), 'not a Scrutineer backup');
});

test('on every address, the server prints the one for phones, and links made on this computer use it', async ({
  serve,
  request,
}) => {
  const server = await serve({}, { host: '0.0.0.0' });
  const port = Number(new URL(server.url).port);
  const [forPhones] = networkUrls({ host: '0.0.0.0', port }, networkInterfaces());
  expect(server.output()).toContain(forPhones ? `Phones can open ${forPhones}\n\n██` : 'not on a network');

  const { id, url } = await share(request, server);
  expect(url).toBe(`${forPhones ?? server.url}/v/${id}`);
  expect((await share(request, server, { Host: 'laptop.test:3000' })).url).toContain('http://laptop.test:3000/v/');
});
