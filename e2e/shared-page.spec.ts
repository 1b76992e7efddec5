import AxeBuilder from '@axe-core/playwright';
import { expect, test, type APIRequestContext } from '@playwright/test';
import { defaultDesign } from '@/lib/design/default';

const NAME = '<b>Mule</b> & "Sons"';

async function share(
  request: APIRequestContext,
  division?: number,
): Promise<Record<'id' | 'url' | 'deleteKey', string>> {
  const design = { ...defaultDesign(), name: NAME, designer: 'Ada', notes: 'Keep the nose toward them.' };
  return (await request.post('/api/v1/sheets', { data: { design, rules: 'classic', division } })).json();
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a shared sheet reads in full, with its name as text', async ({ page, request }) => {
    const { id, url } = await share(request);
    await page.goto(url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
    await expect(page.locator('[data-verdict=legal]')).toContainText('Classic');
    await expect(page.getByRole('img', { name: `${NAME}, from above` })).toBeVisible();
    await expect(page.getByText('Keep the nose toward them.').first()).toBeVisible();
    await expect(page.getByRole('table', { name: 'Ledger' })).toContainText('Large Power Plant');
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Open a copy' })).toHaveAttribute('href', `/design?from=${id}`);
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`an illegal sheet is stamped, accessible and fits a phone (${colorScheme})`, async ({ page, request }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme });
    await page.goto((await share(request, 1)).url);
    await expect(page.locator('[data-verdict=illegal]')).toContainText('Division 1');
    await expect(page.locator('[data-rule=over-budget]')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test('the link can be copied without a secure context', async ({ page, request }) => {
  const { url } = await share(request);
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.goto(url);
  await expect(async () => {
    await page.getByRole('button', { name: 'Copy link' }).click();
    await expect(page.getByRole('button', { name: 'Copied', exact: true })).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.locator('textarea')).toHaveValue(url);
});

test('an unknown link gets a helpful 404', async ({ page }) => {
  expect((await page.goto('/v/cut-short'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'No sheet has this link' })).toBeVisible();
});

test('a deleted sheet says so', async ({ page, request }) => {
  const { id, url, deleteKey } = await share(request);
  await request.delete(`/api/v1/sheets/${id}`, { headers: { Authorization: `Bearer ${deleteKey}` } });
  await page.goto(url);
  await expect(page.getByRole('heading', { name: 'This sheet was deleted' })).toBeVisible();
});

test('the home page shows a legal car and leads to the builder', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('figure').locator('[data-verdict=legal]')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Design a vehicle' })).toHaveAttribute('href', '/design');
});
