import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PUT as point } from '@/app/api/v1/sheets/[id]/newer/route';
import { DELETE as deleteSheet, GET as openSheet } from '@/app/api/v1/sheets/[id]/route';
import { allowListing, removeListing } from '@/lib/cli/library';
import { read, write } from '@/lib/server/database/access';
import { restoreBackup } from '@/lib/server/database/backup/restore';
import { saveBackup } from '@/lib/server/database/backup/save';
import { RECOUNT_MS } from '@/lib/server/library/mirror';
import { SCHEMAS } from '@/lib/server/openapi/schemas';
import { readSettings } from '@/lib/server/settings';
import { call, freshServer, temporaryFolder } from '@/lib/server/testing/setup';
import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { ask, askStanding, keyOf, names, publish, published, refusalIn, search, shared, withdraw } from './testing';

vi.setConfig({ testTimeout: 30_000 });

const named = (name: string) => ({ text: kart({ name }) });

test('a sheet is listed only between publishing and withdrawing, and each may be repeated', async () => {
  freshServer();
  const sheet = await shared({ division: 5 });
  expect(await search()).toMatchObject({ total: 0, vehicles: [] });

  expect((await publish(sheet, { advice: ' Stay\nbehind\u202e them. ' })).status).toBe(204);
  const page = await search();
  expect(SCHEMAS.LibraryPage.parse(page)).toEqual(page);
  const card = { id: sheet.id, name: 'Büro Kart', division: 5, legalUnder: 'Classic, Division 5' };
  expect(page).toMatchObject({ total: 1, vehicles: [{ ...card, advice: 'Stay behind them.', stats: { cost: 3848 } }] });
  expect((await publish(sheet)).status).toBe(204);
  expect(await search()).toEqual(page);
  await publish(sheet, { advice: 'Flee.' });
  expect([await names('q=flee'), await names('q=behind')]).toEqual([['Büro Kart'], []]);

  for (let time = 0; time < 2; time++) expect((await withdraw(sheet)).status).toBe(204);
  expect(await names()).toEqual([]);
  expect(await (await call(openSheet, { params: sheet })).json()).toMatchObject({ id: sheet.id, listing: null });
  await publish(sheet);
  expect(await search()).toMatchObject({ total: 1, vehicles: [{ advice: '' }] });
});

test('deleting a sheet takes it out, and leaves none of its words', async () => {
  freshServer();
  const sheet = await published({}, 'Secret plan');
  expect(await names()).toHaveLength(1);
  await call(deleteSheet, { method: 'DELETE', params: sheet, headers: keyOf(sheet) });
  expect(await search()).toMatchObject({ total: 0 });
  expect(await read((tables) => tables.listing.findMany())).toMatchObject([{ advice: '', terms: '' }]);
  expect(await refusalIn(publish(sheet))).toEqual([410, 'deleted']);
});

test('only the key holder may act, and only on a legal design', async () => {
  freshServer();
  const [own, other] = [await published(), await shared(named('Other'))];
  for (const act of [publish, withdraw, askStanding]) {
    expect(await refusalIn(act({ ...own, deleteKey: other.deleteKey }))).toEqual([403, 'wrong-key']);
    expect(await refusalIn(act({ ...own, deleteKey: '' }))).toEqual([401, 'key-required']);
    expect(await refusalIn(act({ ...own, id: 'nothing' }))).toEqual([404, 'not-found']);
  }
  for (const fields of [{ division: 3 }, { text: kart({ extra: UNKNOWN_PART }) }]) {
    expect(await refusalIn(publish(await shared(fields)))).toEqual([422, 'not-legal']);
  }
  for (const body of [{ advice: 'x'.repeat(281) }, { advice: 7 }, [], '{']) {
    expect((await publish(other, body)).status).toBe(400);
  }
  expect(await names()).toEqual(['Büro Kart']);
});

test('a listing that today’s rules fail is not shown, and its key holder is told why', async () => {
  freshServer();
  const sheet = await published();
  await published(named('Sound'));
  await write((tables) => tables.sheet.update({ where: { id: sheet.id }, data: { division: 3 } }));
  expect(await search()).toMatchObject({ total: 1, vehicles: [{ name: 'Sound' }] });
  expect(await (await askStanding(sheet)).json()).toMatchObject({ listing: {}, obstacle: { code: 'not-legal' } });
});

test('the standing names every design that a reader could get to, and no copy', async () => {
  freshServer();
  const original = await shared(named('Original'));
  const first = await shared({ ...named('First'), source: original.id });
  const second = await shared(named('Second'));
  await shared({ ...named('Copy'), source: second.id });
  const body = { id: second.id, key: second.deleteKey };
  await call(point, { method: 'PUT', params: first, headers: keyOf(first), body });

  const standing = await (await askStanding(second)).json();
  expect(SCHEMAS.LibraryStanding.parse(standing)).toEqual(standing);
  expect(standing).toMatchObject({ listing: null, obstacle: null, reachesMore: false });
  expect(standing.reachable).toEqual([
    { relation: 'earlier', name: 'First', path: `/v/${first.id}` },
    { relation: 'source', name: 'Original', path: `/v/${original.id}` },
  ]);
  await publish(second);
  expect(await names()).toEqual(['Second']);
});

test('with the library off, nothing is listed or published, but a listing can be withdrawn', async () => {
  freshServer();
  const [kept, withdrawn] = [await published(named('Kept')), await published()];
  vi.stubEnv('LIBRARY', 'off');
  expect(await refusalIn(ask())).toEqual([403, 'library-off']);
  expect(await refusalIn(publish(kept))).toEqual([403, 'library-off']);
  expect((await withdraw(withdrawn)).status).toBe(204);
  vi.stubEnv('LIBRARY', 'on');
  expect(await names()).toEqual(['Kept']);
  expect(() => readSettings({ LIBRARY: 'perhaps' })).toThrow('LIBRARY must be on or off');
});

test('the host removes a listing, which stays out until it is allowed again', async () => {
  freshServer();
  const sheet = await published();
  expect(await names()).toHaveLength(1);
  await removeListing(`http://club.test/v/${sheet.id}?x`);
  expect(await names()).toEqual([]);
  await withdraw(sheet);
  expect(await refusalIn(publish(sheet))).toEqual([403, 'removed-by-host']);
  expect((await call(openSheet, { params: sheet })).status).toBe(200);

  await allowListing(sheet.id);
  expect(await names()).toEqual([]);
  expect((await publish(sheet)).status).toBe(204);
  await expect(removeListing((await shared()).id)).rejects.toThrow('has been published');
  await expect(allowListing(sheet.id)).rejects.toThrow('has been removed');
  await expect(removeListing('Kart')).rejects.toThrow('neither');
});

test('backups carry listings to a running server, and an old one brings back none that was withdrawn', async () => {
  const backUp = async (): Promise<string> => {
    const file = join(temporaryFolder(), 'club.backup');
    await saveBackup(readSettings().database, file);
    return file;
  };
  const restore = (file: string) => restoreBackup(readSettings().database, file);
  freshServer();
  const regretted = await published(named('Regretted'));
  await published(named('Kept'));
  const monday = await backUp();
  await withdraw(regretted);
  const tuesday = await backUp();
  await restore(monday);
  expect(await names()).toEqual(['Kept']);

  freshServer();
  const local = await published(named('Local'));
  for (let time = 0; time < 3; time++) await publish(local);
  expect(await names()).toEqual(['Local']);
  await restore(monday);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + RECOUNT_MS);
  expect(await names()).toEqual(['Local', 'Kept', 'Regretted']);
  await restore(tuesday);
  expect(await search()).toMatchObject({ total: 2, vehicles: [{ name: 'Local' }, { name: 'Kept' }] });
});
