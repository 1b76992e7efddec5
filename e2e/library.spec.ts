import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { kart } from '@/lib/server/testing/stat-blocks';
import { stockVehicles } from '@/lib/stock';
import { BuilderPage } from './support/builder';
import { COMMAND, startServer } from './support/server';
import { ProxiedSite } from './support/site';
import { button } from './support/table';

const cards = (page: Page): Locator => page.getByRole('list', { name: 'Vehicles' }).getByRole('listitem');
const card = (page: Page, name: string): Locator => page.getByRole('listitem', { name, exact: true });
const filter = (page: Page, name: string): Locator => page.getByRole('combobox', { name, exact: true });
const STOCK = stockVehicles();
const [FIRST = '', SECOND = ''] = STOCK.map(({ design }) => design.name);

const test = base.extend<{ word: string }>({
  // Tests share a server, so each finds its own listings by a word.
  word: ({}, provide) => provide(`w${crypto.randomUUID().slice(0, 8)}x`),
});

async function publishKart(page: Page, name: string, server = ''): Promise<string> {
  const shared = await page.request.post(`${server}/api/v1/sheets`, {
    data: { text: kart({ name }), rules: 'classic' },
  });
  const { id, deleteKey, url } = await shared.json();
  const headers = { Authorization: `Bearer ${deleteKey}` };
  await expect(await page.request.put(`${server}/api/v1/library/${id}`, { headers })).toBeOK();
  return url;
}

test('an author publishes, a stranger copies, and the author withdraws', async ({ page, browser, baseURL, word }) => {
  const name = `Émile ${word}`;
  const builder = await BuilderPage.open(page);
  await builder.name.fill(name);
  const url = await builder.share();
  const stranger = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await stranger.goto(`/library?q=EMILE+${word}`);
  await expect(stranger.getByText('No vehicle matches.')).toBeVisible();

  await button(page, 'Publish in the library…').click();
  await expect(builder.dialog).toContainText('This design will stop being secret.');
  await page.getByLabel('How to drive it').fill('Keep <b>moving</b>.');
  await page.route('**/api/v1/library/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Publish for everyone').click();
  await expect(builder.dialog).toContainText('It may have been published.');
  await button(page, 'Publish for everyone').press('Enter');
  await expect(builder.dialog).toContainText('In the library, for anyone to find.');

  await stranger.reload();
  await expect(cards(stranger)).toHaveText([/Keep <b>moving<\/b>\..*Legal.*AVRO/i]);
  await expect(card(stranger, name).locator('svg').first()).toBeVisible();
  await stranger.getByRole('link', { name: `Open a copy of ${name}` }).click();
  await expect(stranger.locator('textarea[name=notes]')).toHaveValue(new RegExp(`Based on ${name}, from the library`));
  await stranger.goto(url);
  await expect(stranger.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(button(stranger, 'Withdraw')).toBeHidden();

  await page.goto(url);
  await button(page, 'Withdraw').click();
  await expect(page.getByRole('region', { name: 'Library' })).toContainText('Not in the library.');
  await stranger.goto(`/library?q=${word}`);
  await expect(stranger.getByText('No vehicle matches.')).toBeVisible();
  await stranger.close();
});

test('filters live in the address, and cards print and compare', async ({ page, word }) => {
  await publishKart(page, word);
  await page.goto('/library?from=stock&body=boat');
  await expect(page.getByText('"boat" is not a body')).toBeVisible();
  await expect(cards(page)).toHaveCount(STOCK.length);
  await expect(cards(page).first().locator('svg').first()).toBeVisible();
  await expect(cards(page).last().locator('svg')).toHaveCount(0);
  await page.getByRole('checkbox', { name: `Compare ${FIRST}`, exact: true }).check();

  await filter(page, 'Division').selectOption('10');
  await filter(page, 'Order').selectOption('Cheapest first');
  await expect(page).toHaveURL('/library?division=10&sort=cost&from=stock');
  await expect(cards(page)).toHaveCount(STOCK.filter(({ division }) => division === 10).length);
  await page.goBack();
  await expect(filter(page, 'Order')).toHaveValue('Newest first');

  await button(page, 'Show all').click();
  await page.getByRole('searchbox').fill(`${word} mg`);
  await expect(page).toHaveURL(`/library?q=${word}+mg`);
  await expect(cards(page)).toHaveCount(1);
  await page.getByRole('checkbox', { name: `Compare ${word}` }).check();
  await button(page, 'Compare').click();
  await expect(page.getByRole('dialog').getByRole('link', { name: FIRST })).toHaveAttribute('href', /\?stock=/);
  await page.keyboard.press('Escape');
  await button(page, `Print ${word}`).click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(word, { ignoreCase: true });
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue(`${word} mg`);
  await page.getByRole('link', { name: `Fight ${word} in the arena` }).click();
  await expect(page).toHaveURL(/\/arena/);
  await expect(page.getByRole('main')).toContainText(word);
});

test('the host removes a listing, or switches the library off', async ({ page }, { outputDir }) => {
  const DATABASE_URL = `file:${outputDir}/library.db`;
  const [open, closed] = [await startServer({ DATABASE_URL }), await startServer({ DATABASE_URL, LIBRARY: 'off' })];
  try {
    const rude = await publishKart(page, 'Rude', open.url);
    await publishKart(page, 'Polite', open.url);
    await page.goto(`${open.url}/library?from=published`);
    await expect(cards(page)).toHaveCount(2);
    execFileSync(process.execPath, [COMMAND, 'library', 'remove', rude], { env: { ...process.env, DATABASE_URL } });
    await page.reload();
    await expect(cards(page)).toHaveText([/Polite/]);

    await page.goto(`${closed.url}/library`);
    await expect(page.getByText('has switched publishing off')).toBeVisible();
    await expect(cards(page)).toHaveCount(STOCK.length);
  } finally {
    await Promise.all([open.stop(), closed.stop()]);
  }
});

test('on a file host the stock is shown, and fits the smallest phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.route('**/api/**', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await page.goto('/');
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Library' }).click();
  await expect(page.getByText('has no server')).toBeVisible();
  await expect(cards(page)).toHaveCount(STOCK.length);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the stock can be searched and copied, and listings come back with the server', async ({ page, baseURL }) => {
    const site = await ProxiedSite.before(baseURL ?? '');
    try {
      await page.goto(site.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
      site.state = 'unreachable';
      await page.goto(`${site.url}/library`);
      await page.getByRole('searchbox').fill(SECOND);
      await expect(page).toHaveURL(/q=/);
      await expect(card(page, SECOND).locator('svg').first()).toBeVisible();
      await page.getByRole('link', { name: `Open a copy of ${SECOND}`, exact: true }).click();
      await expect(page.locator('textarea[name=notes]')).toHaveValue(/from the stock\.$/);

      await page.goto(`${site.url}/library`);
      await expect(page.getByText('could not be fetched')).toBeVisible();
      site.state = 'up';
      await button(page, 'Try again').click();
      await expect(page.getByText(/stock vehicles, [\d,]+ published/)).toBeVisible();
    } finally {
      site.stop();
    }
  });
});
