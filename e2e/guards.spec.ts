import { expect, test } from '@playwright/test';
import { OFFLINE_PAGES } from '@/app/_offline/pages';

test.describe('the content security policy', () => {
  for (const path of OFFLINE_PAGES) {
    test(`covers ${path}, which keeps to it and calls no one else`, async ({ page, baseURL }) => {
      const complaints = [];
      page.on(
        'console',
        (message) => /Content.Security.Policy/i.test(message.text()) && complaints.push(message.text()),
      );
      page.on(
        'request',
        (request) =>
          /^https?:/.test(request.url()) && !request.url().startsWith(baseURL) && complaints.push(request.url()),
      );
      const response = await page.goto(path, { waitUntil: 'networkidle' });
      expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
      expect(complaints).toEqual([]);
    });
  }
});

test('pages, the API and a kept shared sheet carry the usual headers', async ({ request }) => {
  const text = 'Mule -- Luxury, std. chassis, hvy. suspension, large power plant, 4 PR tires, driver.';
  const { id, deleteKey } = await (await request.post('/api/v1/sheets', { data: { text } })).json();
  for (const path of ['/', '/api/v1/health', `/v/${id}`, `/v/${id}`, `/v/${id}`]) {
    const response = await request.get(path);
    expect(response.headers()).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
    });
    if (path.startsWith('/v/')) expect(await response.text()).toContain('Mule');
  }
  await request.delete(`/api/v1/sheets/${id}`, { headers: { Authorization: `Bearer ${deleteKey}` } });
  expect((await request.get(`/v/${id}`)).status()).toBe(410);
});

test('a proxy may not keep a static page without asking again', async ({ request }) => {
  for (const path of OFFLINE_PAGES) expect((await request.get(path)).headers()['cache-control']).toBe('no-cache');
});

test('a check of vehicles with too many parts in all is refused', async ({ request }) => {
  const text = 'Hedgehog -- Luxury, std. chassis, large power plant, 4 PR tires, driver, 480 MGs front.\n\n'.repeat(
    110,
  );
  const response = await request.post('/api/v1/check', { data: { text } });
  expect(response.status()).toBe(413);
  expect((await response.json()).error.message).toContain('50,000 parts');
});
