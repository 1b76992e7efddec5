import { test as base, expect, type Page } from '@playwright/test';
import { OFFLINE_PAGES } from '../../app/_offline/pages';
import { ArenaPage, DUCK } from '../support/arena';
import { BuilderPage } from '../support/builder';
import { FileHost } from './file-host';

const test = base.extend<{ host: FileHost }>({
  host: async ({}, provide) => {
    const host = await FileHost.of(process.env.E2E_EDITION ?? '');
    await provide(host);
    host.stop();
  },
  baseURL: ({ host }, provide) => provide(`${host.origin}/cars/`),
});

const mainLink = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });

async function buildFromStock(page: Page, name: string): Promise<BuilderPage> {
  await page.getByRole('link', { name: /^Gnat/ }).click();
  const builder = new BuilderPage(page);
  await expect(builder.name).toHaveValue('Gnat');
  await builder.name.fill(name);
  await builder.pick('Body', 'Compact');
  await builder.expectSaved();
  await page.reload();
  await expect(builder.name).toHaveValue(name);
  return builder;
}

async function check(page: Page, text: string): Promise<void> {
  await mainLink(page, 'Check').click();
  await page.waitForURL('check/');
  await page.getByRole('textbox').fill(text);
}

async function beatTheDuck(page: Page): Promise<void> {
  await page.goto('arena/?stock=arbiter&stock=gnat');
  const arena = new ArenaPage(page);
  await arena.button('Remove Gnat').click();
  await arena.paste(`${DUCK}.`);
  await arena.finish();
  await expect(arena.panel('Result').getByRole('status')).toHaveText('Arbiter wins most');
}

test('a design is built, printed and shared by a link that opens for someone else', async ({ page, browser, host }) => {
  await page.goto('.');
  const builder = await buildFromStock(page, 'Hosted');
  await builder.press('Share');
  await expect(builder.dialog.getByRole('heading', { level: 3 }).first()).toHaveText('Self-contained link');
  await expect(builder.dialog).toContainText('Short links need a Scrutineer server');
  await expect(builder.dialog.getByRole('button', { name: 'Make a link' })).toHaveCount(0);
  const link = await page.getByRole('textbox', { name: 'Self-contained address' }).inputValue();
  expect(link).toContain(`${host.origin}/cars/s/#1.`);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Hosted');
  await friend.getByRole('button', { name: /^Print/ }).click();
  await expect(friend.getByRole('dialog')).toContainText('Print can also save a PDF.');
  await expect(friend.getByRole('button', { name: 'Download PDF' })).toHaveCount(0);
  await friend.keyboard.press('Escape');
  await friend.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(friend.getByRole('textbox', { name: 'Starting speed', exact: true })).toBeVisible();
  await friend.close();

  await page.keyboard.press('Escape');
  await check(page, link);
  await expect(page).toHaveURL(link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hosted');
  expect(host.missed).toEqual([]);
});

test('a stat block is checked, and a duel is fought in web workers', async ({ page, host }) => {
  await page.goto('.');
  await check(page, `${DUCK}.`);
  await expect(page.getByRole('article', { name: 'Result' }).locator('[data-verdict=legal]')).toBeVisible();
  await beatTheDuck(page);
  expect(page.workers()).not.toHaveLength(0);
  expect(host.missed).toEqual([]);
});

test('every page, and all that it links to, is on the host', async ({ page, host }) => {
  const failures: string[] = [];
  page.on('pageerror', ({ message }) => failures.push(message));
  const addresses = new Set<string>();
  for (const path of OFFLINE_PAGES) {
    await page.goto(`.${path.replace(/\/?$/, '/')}`, { waitUntil: 'networkidle' });
    const links = page.locator('a[href], link[href]:not([rel=preconnect])');
    for (const href of await links.evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).href))) {
      if (href.startsWith(host.origin)) addresses.add(new URL(href).pathname);
    }
  }
  expect([...addresses]).toContain('/cars/table/dark-future/template-a4.pdf');
  expect([...addresses]).not.toContain('/cars/events/');
  const { start_url, icons, shortcuts } = await (await page.request.get('manifest.webmanifest')).json();
  expect(start_url).toBe('/cars/');
  for (const { src, url } of [...icons, ...shortcuts]) addresses.add(src ?? url);
  for (const address of addresses) await page.request.get(address);
  expect(host.missed).toEqual([]);
  expect(failures).toEqual([]);
});

test('what needs a server says so', async ({ page }) => {
  for (const path of ['events/', 'v/abcdefghijkl', 'check/?from=abcdefghijkl']) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText('a Scrutineer server, and this site runs without one.');
  }
  await page.goto('library/');
  await expect(page.getByRole('main')).toContainText('has no server, so the library holds only the stock');
  await expect(page.getByRole('list', { name: 'Vehicles' })).toContainText('Gnat');
  await expect(page.getByRole('combobox', { name: 'Source' })).toHaveCount(0);
  await page.goto('garage/');
  await expect(page.getByRole('heading', { name: 'No designs here yet' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/server|secret link/);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it reloads, builds, checks and fights with the host gone', async ({ page, host }) => {
    await page.goto('.');
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    expect(host.missed).toEqual([]);
    host.reachable = false;
    await page.reload();
    await expect(page.getByRole('link', { name: /^Gnat/ }).locator('use')).toBeVisible();
    await buildFromStock(page, 'Unplugged');
    await check(page, `${DUCK}.`);
    await expect(page.locator('[data-verdict]').first()).toBeVisible();
    await beatTheDuck(page);
    await page.goto('garage');
    await expect(page.getByRole('main')).toContainText('Unplugged');
    await page.goto('nowhere/');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page needs a connection');
  });
});
