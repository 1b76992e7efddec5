import AxeBuilder from '@axe-core/playwright';
import { expect, test, type APIRequestContext, type Page } from '@playwright/test';
import { defaultDesign } from '@/lib/design/default';

const NAME = '<b>Mule</b> & "Sons"';

async function share(
  request: APIRequestContext,
  division?: number,
): Promise<Record<'id' | 'url' | 'deleteKey', string>> {
  const design = { ...defaultDesign(), name: NAME, designer: 'Ada', notes: 'Keep the nose toward them.' };
  return (await request.post('/api/v1/sheets', { data: { design, rules: 'classic', division } })).json();
}

/** Leaves a record in this browser's storage, as the builder would have. */
async function remember(
  page: Page,
  store: 'links' | 'designs',
  record: { id: string } & Record<string, unknown>,
): Promise<void> {
  await page.goto('/api/v1/health');
  await page.evaluate(
    ([name, value]) =>
      new Promise((done) => {
        const opening = indexedDB.open(`scrutineer-${name}`);
        opening.onupgradeneeded = () => opening.result.createObjectStore(name).put(value, value.id);
        opening.onsuccess = () => done(opening.result.close());
      }),
    [store, record] as const,
  );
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

test('a shared sheet travels once, and is whole on coming back to it with no connection', async ({ page, request }) => {
  const { url } = await share(request);
  const html = await (await request.get(url)).text();
  expect(html.match(/data-part.{1,5}0\/plant/g)).toHaveLength(1);
  expect(html).not.toContain('HANDLING STATUS');

  const asked: string[] = [];
  page.on('request', (sent) => asked.push(sent.url()));
  await page.goto(url);
  await expect(page.locator('[data-print-only] > div')).toHaveCount(1);
  expect(asked.filter((address) => address.includes('record.svg'))).toHaveLength(1);
  const sheet = page.getByRole('article');
  const words = await sheet.innerText();
  expect(words).toContain('Large Power Plant');
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(page).toHaveURL('/rules');
  await page.context().setOffline(true);
  await page.goBack();
  await expect.poll(() => sheet.innerText()).toBe(words);
  await expect(page.getByRole('img', { name: `${NAME}, from above` })).toBeVisible();
});

test('an unknown link gets a helpful 404', async ({ page }) => {
  expect((await page.goto('/v/cut-short'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'No sheet has this link' })).toBeVisible();
});

test('its creator deletes a sheet after confirming, and a failure can be retried', async ({ page, request }) => {
  const { id, url, deleteKey } = await share(request);
  await remember(page, 'links', { id, url, deleteKey });
  await page.goto(url);
  await page.getByRole('button', { name: 'Delete this sheet' }).click();
  await page.route('**/api/v1/sheets/*', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByText('The sheet may still open.')).toBeVisible();
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByRole('heading', { name: 'This sheet was deleted' })).toBeVisible();
  expect((await request.get(`/api/v1/sheets/${id}`)).status()).toBe(410);
});

test('the home page shows a legal car and leads to the builder', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('figure').locator('[data-verdict=legal]')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Design a vehicle' })).toHaveAttribute('href', '/design');
});

test('the home page lists the designs saved in this browser', async ({ page }) => {
  await remember(page, 'designs', {
    id: 'mule',
    design: { ...defaultDesign(), name: NAME },
    rules: 'classic',
    division: null,
    updatedAt: 1,
    revision: 1,
  });
  await page.goto('/');
  await expect(page.getByRole('link', { name: NAME })).toHaveAttribute('href', '/design?id=mule');
});
