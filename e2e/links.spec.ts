import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { defaultDesign } from '@/lib/design/default';
import { encodeLink } from '@/lib/design/link';
import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { BuilderPage } from './support/builder';

const NAME = '<b>Ünal’s</b> Καρτ';
const design = { ...defaultDesign(), name: NAME };
const fragment = encodeLink({ design, rules: 'classic', division: 15, unread: [] });

test('a link made without the server opens in another browser, which tells no server', async ({ page, browser }) => {
  const builder = await BuilderPage.open(page, '?rules=classic&division=15');
  await builder.name.fill(NAME);
  await page.route('**/api/**', (route) => route.abort());
  await builder.press('Share');
  await builder.press('Make a link');
  await expect(builder.dialog.getByRole('alert')).toContainText('The server could not be reached.');
  const url = await page.getByRole('textbox', { name: 'Self-contained address' }).inputValue();

  const other = await browser.newPage();
  const sent: string[] = [];
  other.on('request', (request) => sent.push(JSON.stringify([request.url(), request.headers(), request.postData()])));
  await other.goto(url);
  await expect(other.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await expect(other.locator('[data-verdict=legal]').first()).toContainText('Division 15');
  await other.getByRole('link', { name: 'Open a copy in the builder' }).click();
  await expect(new BuilderPage(other).name).toHaveValue(NAME);
  expect(sent.join()).not.toContain('/api/');
  expect(sent.join()).not.toContain(new URL(url).hash.slice(1, 30));
  await other.close();
});

test('a broken link names its cause and stores nothing, and the whole one can be pasted', async ({ page }) => {
  const cases = {
    'This link is cut off': fragment.slice(0, 80),
    'This link is damaged': fragment.slice(0, 80) + fragment.slice(81),
    'This link needs a newer Scrutineer': `2${fragment.slice(1)}`,
  };
  for (const [title, broken] of Object.entries(cases)) {
    await page.goto(`/s#${broken}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  const stores = await page.evaluate(() => indexedDB.databases());
  expect(stores.filter(({ name }) => name?.startsWith('scrutineer-'))).toEqual([]);
  await page.getByRole('textbox', { name: 'The whole link' }).fill(`https://club.test/s#${fragment}`);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
});

test('an incomplete vehicle stays so in its link, and when checked again', async ({ page }) => {
  await page.goto('/check');
  await page.getByRole('textbox').fill(kart({ extra: UNKNOWN_PART }));
  await page.getByRole('button', { name: 'Share' }).click();
  await page.goto(await page.getByRole('textbox', { name: 'Self-contained address' }).inputValue());
  await expect(page.getByRole('region', { name: 'Not read in full' })).toContainText(UNKNOWN_PART);
  await page.getByRole('link', { name: 'Check under other rules' }).click();
  await expect(page.getByRole('article', { name: 'Result' }).locator('[data-verdict=incomplete]')).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the page is accessible and fits a phone (${colorScheme})`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme });
    await page.goto(`/s#${fragment}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
