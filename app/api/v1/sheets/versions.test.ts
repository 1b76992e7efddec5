import { defaultDesign } from '@/lib/design/default';
import { encodeLink } from '@/lib/design/link';
import { call, freshServer } from '@/lib/server/testing/setup';
import { beforeEach, expect, test } from 'vitest';
import { PUT, DELETE as unpoint } from './[id]/newer/route';
import { DELETE, GET } from './[id]/route';
import { POST } from './route';

type Own = Record<'id' | 'url' | 'deleteKey', string>;

const named = (name: string) => ({ ...defaultDesign(), name });
const post = (name: string, source?: string) => call(POST, { body: { design: named(name), source } });
const share = async (name: string, source?: string): Promise<Own> => (await post(name, source)).json();
const keyed = ({ id, deleteKey }: Own) => ({ params: { id }, headers: { Authorization: `Bearer ${deleteKey}` } });
const remove = (sheet: Own) => call(DELETE, { method: 'DELETE', ...keyed(sheet) });
const open = async ({ id }: Own) => (await call(GET, { params: { id } })).json();
const related = async (sheet: Own) => (await open(sheet)).related;

async function point(from: Own, to: Own, key: string | null = to.deleteKey): Promise<number> {
  return (await call(PUT, { method: 'PUT', ...keyed(from), body: { id: to.id, key } })).status;
}

let a: Own, b: Own, c: Own;
beforeEach(async () => {
  freshServer();
  [a, b, c] = [await share('A'), await share('B'), await share('C')];
});

test('two versions link to each other and list what changed, until they are separated', async () => {
  const before = await open(a);
  expect(await point(a, b)).toBe(204);
  const changes = ['Name: A → B'];
  expect(await open(a)).toEqual({
    ...before,
    related: [{ relation: 'newer', id: b.id, url: b.url, name: 'B', changes }],
  });
  expect(await related(b)).toEqual([{ relation: 'earlier', id: a.id, url: a.url, name: 'A', changes }]);

  expect((await call(unpoint, { method: 'DELETE', ...keyed(a) })).status).toBe(204);
  expect([await related(a), await related(b)]).toEqual([[], []]);
});

test('each page changes only on its own key', async () => {
  expect((await call(PUT, { method: 'PUT', params: { id: a.id }, body: { id: b.id } })).status).toBe(401);
  expect(await point({ ...a, deleteKey: b.deleteKey }, b)).toBe(403);
  expect(await point(a, b, a.deleteKey)).toBe(403);
  expect((await call(unpoint, { method: 'DELETE', ...keyed({ ...a, deleteKey: b.deleteKey }) })).status).toBe(403);
  expect(await related(a)).toEqual([]);

  expect(await point(a, b, null)).toBe(204);
  expect(await related(b)).toEqual([]);
});

test('versions never form a loop, even when both ends are pointed at once', async () => {
  expect(await point(a, a)).toBe(409);
  expect((await Promise.all([point(a, b), point(b, a)])).sort()).toEqual([204, 409]);
});

test('an old link leads to the latest version that still stands', async () => {
  await point(a, b);
  await point(b, c);
  expect(await point(c, a)).toBe(409);
  expect(await related(a)).toMatchObject([{ id: c.id, changes: ['Name: A → C'] }]);
  await remove(b);
  expect(await related(a)).toMatchObject([{ id: c.id }]);
  expect(await related(c)).toEqual([]);
  await remove(c);
  expect(await related(a)).toEqual([]);
  expect([await point(a, c), await point(c, a)]).toEqual([422, 410]);
});

test('pointing elsewhere takes the link back from the first newer version', async () => {
  await point(a, b);
  await point(a, c);
  expect(await related(b)).toEqual([]);
});

test('a copy links to its source, which does not give the copy away', async () => {
  const copy = await share('Copy', a.id);
  expect(await related(copy)).toMatchObject([{ relation: 'source', id: a.id, changes: ['Name: A → Copy'] }]);
  expect(JSON.stringify(await open(a))).not.toContain(copy.id);
  await remove(a);
  expect(await related(copy)).toEqual([]);
});

test('a source may be a self-contained link, and must exist', async () => {
  const fragment = encodeLink({ design: named('Linked'), rules: '', division: null, unread: [] });
  expect(await related(await share('Copy', fragment))).toMatchObject([
    { id: null, url: `http://club.test/s#${fragment}`, changes: ['Name: Linked → Copy'] },
  ]);
  for (const source of ['nowhere', fragment.slice(0, 50)]) expect((await post('Copy', source)).status).toBe(422);
});
