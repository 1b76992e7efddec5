import { defaultDesign } from '@/lib/design/default';
import { expect, test } from '@playwright/test';

const design = { ...defaultDesign(), name: 'Test Mule' };

test('the server reports its health', async ({ request }) => {
  const response = await request.get('/api/v1/health');
  expect(await response.json()).toEqual({ status: 'ok', database: 'ok' });
});

test('a design is checked', async ({ request }) => {
  const response = await request.post('/api/v1/check', { data: { design, rules: 'classic' } });
  expect(await response.json()).toMatchObject({ vehicles: [{ name: 'Test Mule', verdict: 'legal' }] });
});

test('a sheet is shared, read and deleted', async ({ request, baseURL }) => {
  const { id, url, deleteKey, report } = await (await request.post('/api/v1/sheets', { data: { design } })).json();
  const address = `/api/v1/sheets/${id}`;
  expect(url).toBe(`${baseURL}/v/${id}`);
  expect(await (await request.get(address)).json()).toMatchObject({ id, division: null, report });

  const deleted = await request.delete(address, { headers: { Authorization: `Bearer ${deleteKey}` } });
  expect(deleted.status()).toBe(204);
  expect((await request.get(address)).status()).toBe(410);
});

for (const [method, path, status, code] of [
  ['GET', '/api', 404, 'not-found'],
  ['POST', '/api/v2/check', 404, 'not-found'],
  ['GET', '/api/v1/sheets/unknown', 404, 'not-found'],
  ['GET', '/api/v1/sheets', 405, 'method-not-allowed'],
  ['PUT', '/api/v1/health', 405, 'method-not-allowed'],
  ['POST', '/api/v1/check', 400, 'invalid-json'],
] as const) {
  test(`${method} ${path} is a ${status} in JSON`, async ({ request }) => {
    const response = await request.fetch(path, { method });
    expect(response.status()).toBe(status);
    expect(await response.json()).toEqual({ error: { code, message: expect.any(String) } });
  });
}

test('a body over 1 MB is refused, with or without a stated length', async ({ baseURL }) => {
  const text = JSON.stringify({ design, padding: 'x'.repeat(3_000_000) });
  for (const body of [text, new Blob([text]).stream()]) {
    const init = { method: 'POST', body, duplex: 'half' };
    const response = await fetch(`${baseURL}/api/v1/check`, init);
    expect(response.status).toBe(413);
    expect((await response.json()).error.message).toContain('1 MB');
  }
});
