import { expect, onTestFinished, test, vi } from 'vitest';
import { POST as share } from '@/app/api/v1/sheets/route';
import { defaultDesign } from '@/lib/design/default';
import { checkDesign } from '@/lib/notation/check';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { call, freshServer } from '@/lib/server/testing/setup';
import { previewPicture } from '@/lib/server/workers/preview-picture';
import { GET } from './route';

test('the preview is a PNG that asks nothing of anyone, whatever the name', async () => {
  freshServer();
  const outside: string[] = [];
  const realFetch = fetch;
  vi.stubGlobal('fetch', (address: string | URL) => {
    if (String(address).startsWith('data:')) return realFetch(address);
    outside.push(String(address));
    return Promise.reject(new Error('Offline.'));
  });
  onTestFinished(() => void vi.unstubAllGlobals());

  const design = { ...defaultDesign(), name: '車 🚗 नमस्ते سيارة <&> \u0000' };
  const { id } = await (await call(share, { body: { design } })).json();
  const png = Buffer.from(await (await call(GET, { params: { id } })).arrayBuffer());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1200, 630]);
  // The route's worker has a `fetch` of its own, so the picture is drawn again here, where it can be watched.
  await previewPicture({ report: checkDesign(design, resolveRuleset()), ruleset: resolveRuleset() });
  expect(outside).toEqual([]);
}, 30_000);
