import { POST as share } from '@/app/api/v1/sheets/route';
import { GET as openSheet } from '@/app/api/v1/sheets/[id]/route';
import type { Route } from '@/lib/server/http/route';
import { SCHEMAS } from '@/lib/server/openapi/schemas';
import { call, freshServer } from '@/lib/server/testing/setup';
import { kart } from '@/lib/server/testing/stat-blocks';
import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { GET } from './route';

const FOLDER = resolve('app/api/v1');

/** Each route says which methods it takes when asked with OPTIONS. */
async function operationsIn(file: string): Promise<string[]> {
  const { OPTIONS }: Route<object> = await import(join(FOLDER, file));
  const allowed = (await call(OPTIONS, { method: 'OPTIONS' })).headers.get('Allow') ?? '';
  const path = dirname(file)
    .replaceAll('\\', '/')
    .replace(/\[(\w+)\]/g, '{$1}');
  return allowed.split(', ').map((method) => `${method.toLowerCase()} /api/v1/${path}`);
}

test('the document has every route and method, and no others', async () => {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter(
    (file) => basename(file) === 'route.ts',
  );
  const served = (await Promise.all(files.map(operationsIn))).flat();
  const { paths }: { paths: Record<string, object> } = await (await call(GET)).json();
  const described = Object.entries(paths).flatMap(([path, item]) => Object.keys(item).map((verb) => `${verb} ${path}`));
  expect(described.sort()).toEqual(served.sort());
}, 30_000);

test('every reference names a schema in the document', async () => {
  const text = await (await call(GET)).text();
  const known = Object.keys(JSON.parse(text).components.schemas).map((name) => `#/components/schemas/${name}`);
  const references = Array.from(text.matchAll(/"\$ref":"(.*?)"/g), ([, reference]) => reference);
  expect(references).toContain('#/components/schemas/Design');
  expect(known).toEqual(expect.arrayContaining(references));
});

test('real answers have just the described fields', async () => {
  freshServer();
  const created = await (await call(share, { body: { text: kart() } })).json();
  const opened = await (await call(openSheet, { params: { id: created.id } })).json();
  const refused = await (await call(share, { body: {} })).json();
  expect(SCHEMAS.NewSheet.parse(created)).toEqual(created);
  expect(SCHEMAS.Sheet.parse(opened)).toEqual(opened);
  expect(SCHEMAS.Error.parse(refused)).toEqual(refused);
});
