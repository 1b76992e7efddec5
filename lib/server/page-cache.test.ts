import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { defaultDesign } from '@/lib/design/default';
import { vehicleOf } from '@/lib/notation/input';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { withSheetPageCache } from './page-cache';
import { createSheet, deleteSheet } from './sheets';
import { freshServer } from './testing/setup';
import { pointAtNewer } from './versions';

const share = () => createSheet({ headers: new Headers() }, vehicleOf(defaultDesign()), resolveRuleset());

/** Serves pages that say how many have been drawn, and visits one until it is served again undrawn. */
async function cachedSheet() {
  await freshServer();
  let drawn = 0;
  const server = createServer(
    withSheetPageCache((_, response) => response.write('page ') && response.end(String(++drawn))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const sheet = await share();
  const visit = async (headers = {}) =>
    (await fetch(`http://127.0.0.1:${server.address().port}/v/${sheet.id}`, { headers })).text();
  await expect.poll(async () => (await visit()) === (await visit())).toBe(true);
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
  await deleteSheet(id, deleteKey);
  expect(await visit()).not.toBe(kept);
});

test('a sheet with a newer version is drawn each time', async () => {
  const { id, deleteKey, visit, kept } = await cachedSheet();
  await pointAtNewer(id, deleteKey, { id: (await share()).id });
  expect(new Set([kept, await visit(), await visit()]).size).toBe(3);
});
