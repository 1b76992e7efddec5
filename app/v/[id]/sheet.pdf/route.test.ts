import { POST } from '@/app/api/v1/sheets/route';
import { defaultDesign } from '@/lib/design/default';
import { call, freshServer } from '@/lib/server/testing/setup';
import { expect, test } from 'vitest';
import { GET } from './route';

test('parameters that sites add to a link do not break its PDF, and a wrong value is still refused', async () => {
  freshServer();
  const { id, url } = await (await call(POST, { body: { design: defaultDesign() } })).json();
  const statusWith = async (query: string) =>
    (await GET(new Request(`${url}/sheet.pdf?${query}`), { params: Promise.resolve({ id }) })).status;
  expect(await statusWith('igsh=abc&mc_cid=1&_gl=1*x&paper=a4')).toBe(200);
  expect(await statusWith('igsh=abc&paper=a3')).toBe(400);
});
