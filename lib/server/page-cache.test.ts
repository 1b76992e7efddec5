import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { vehicleOf } from '@/lib/notation/input';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { withSheetPageCache, type Handler } from './page-cache';
import { createSheet, deleteSheet, loadSheet } from './sheets';
import { freshServer } from './testing/setup';
import { pointAtNewer, stopPointing } from './versions';

const share = () => createSheet({ headers: new Headers() }, vehicleOf(defaultDesign()), resolveRuleset());

/** Serves pages that say how many have been drawn, and visits one. */
async function cachedSheet(draw?: Handler) {
  await freshServer();
  let drawn = 0;
  const server = createServer(
    withSheetPageCache(async (request, response) => {
      await draw?.(request, response);
      response.write('page ');
      response.end(String(++drawn));
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const sheet = await share();
  const visit = async (headers = {}, file = '') =>
    (await fetch(`http://127.0.0.1:${server.address().port}/v/${sheet.id}${file}`, { headers })).text();
  return { ...sheet, visit, kept: await visit() };
}

test('a page is kept whole, but not for the router’s requests or another address', async () => {
  const { visit, kept } = await cachedSheet();
  expect(kept).toMatch(/^page \d+$/);
  expect(await visit({ rsc: '1' })).not.toBe(kept);
  expect(await visit({ 'x-forwarded-host': 'other.test' })).not.toBe(kept);
  expect(await visit()).toBe(kept);
});

test('a deleted sheet’s page is never served again', async () => {
  const { id, deleteKey, visit, kept } = await cachedSheet();
  const record = await visit({}, '/record.svg');
  expect(await visit({}, '/record.svg')).toBe(record);
  await deleteSheet(id, deleteKey);
  expect([kept, record]).not.toContain(await visit());
  expect([kept, record]).not.toContain(await visit({}, '/record.svg'));
});

test('a sheet with a newer version is drawn each time', async () => {
  const { id, deleteKey, visit, kept } = await cachedSheet();
  await pointAtNewer(id, deleteKey, { id: (await share()).id });
  expect(new Set([kept, await visit(), await visit()]).size).toBe(3);
});

test('a page is drawn from the row that it is kept for, though the sheet changes meanwhile', async () => {
  let meanwhile: (() => Promise<void>) | undefined;
  const { id, deleteKey, visit } = await cachedSheet(async ({ url = '' }, response) => {
    await meanwhile?.();
    const lookup = await loadSheet(url.slice('/v/'.length));
    if (lookup.status === 'found' && lookup.sheet.newerId) response.write('tied ');
  });
  const newer = await share();
  const elsewhere = { 'x-forwarded-host': 'other.test' };
  meanwhile = () => pointAtNewer(id, deleteKey, { id: newer.id });
  expect(await visit(elsewhere)).toBe('page 2');
  meanwhile = undefined;
  expect(await visit(elsewhere)).toBe('tied page 3');
  await stopPointing(id, deleteKey);
  expect(await visit(elsewhere)).toBe('page 2');
});

test('a failure is not kept', async () => {
  const statuses = [500, 200];
  const { visit, kept } = await cachedSheet(async (_, response) => void (response.statusCode = statuses.shift() ?? 0));
  expect([kept, await visit(), await visit()]).toEqual(['page 1', 'page 2', 'page 2']);
});

test('a reader who takes no gzip is not given the copy of one who does', async () => {
  const { visit, kept } = await cachedSheet();
  expect(await visit({ 'accept-encoding': 'br, gzip;q=0.5' })).toBe(kept);
  expect(await visit({ 'accept-encoding': 'identity' })).toBe('page 2');
  expect(await visit({ 'accept-encoding': 'gzip;q=0, br' })).toBe('page 2');
});
