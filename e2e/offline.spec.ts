import { test as base, expect, type Page } from '@playwright/test';
import { OFFLINE_PAGES } from '../app/_offline/pages';
import { BuilderPage } from './support/builder';
import { GaragePage, saveCar } from './support/garage';
import { ProxiedSite } from './support/site';

const test = base.extend<{ site: ProxiedSite }>({
  serviceWorkers: 'allow',
  site: async ({}, provide) => {
    const site = await ProxiedSite.before(process.env.E2E_BASE_URL ?? '');
    await provide(site);
    site.stop();
  },
  baseURL: ({ site }, provide) => provide(site.url),
});

const INSTALLING = { timeout: 60_000 };

async function visitOnce(page: Page): Promise<void> {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, INSTALLING);
}

function storedAddresses(page: Page): Promise<string> {
  return page.evaluate(async () => (await (await caches.open('scrutineer')).keys()).map(({ url }) => url).join('\n'));
}

test('the app can be installed', async ({ page, context }) => {
  await visitOnce(page);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest: { display: string; icons: { src: string; sizes: string }[] } = JSON.parse(data ?? '');
  expect(manifest.display).toBe('standalone');
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src } of manifest.icons) await expect(await page.request.get(src)).toBeOK();
});

test('after one visit, a stock vehicle can be edited, checked and backed up offline', async ({ page, site }) => {
  await visitOnce(page);
  site.state = 'unreachable';
  await page.reload();
  await page.getByRole('link', { name: /^Gnat/ }).click();
  const builder = new BuilderPage(page);
  await expect(builder.name).toHaveValue('Gnat');
  await builder.name.fill('Unplugged');
  await builder.pick('Body', 'Compact');
  await builder.expectSaved();
  await page.reload();
  await expect(builder.name).toHaveValue('Unplugged');
  await page.getByRole('tab', { name: 'Stat block' }).click();
  const statBlock = await page.locator('[data-stat-block]').innerText();
  expect(statBlock).toContain('Unplugged -- Compact');

  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Check' }).click();
  await page.waitForURL('/check');
  await page.getByRole('textbox').fill(statBlock);
  await expect(page.locator('[data-verdict]').first()).toBeVisible();
  expect(await (await GaragePage.open(page)).export()).toContain('Unplugged');
});

test('a shared sheet’s game reloads offline, where it stood', async ({ page, site, request }) => {
  const text =
    'Mule -- Luxury, heavy suspension, large power plant, 4 PR tires, driver. Armor: F20, R8, L8, B20, T10, U10.';
  const { id } = await (await request.post(`${process.env.E2E_BASE_URL}/api/v1/sheets`, { data: { text } })).json();
  await visitOnce(page);
  await page.goto(`/v/${id}/play`);
  for (const [name, value] of Object.entries({ 'Starting speed': '40', 'Reflex roll': '3' })) {
    await page.getByRole('textbox', { name, exact: true }).fill(value);
    await page.keyboard.press('Enter');
  }
  await page.getByRole('button', { name: 'End turn' }).click();
  site.state = 'unreachable';
  await page.reload();
  await expect(page.getByRole('group', { name: 'Turn 2' })).toBeVisible();
});

test('after one visit, the workshop’s web worker starts offline', async ({ page, site }) => {
  await visitOnce(page);
  site.state = 'unreachable';
  await BuilderPage.open(page);
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await page.getByRole('radio', { name: 'Optimize' }).check();
  await page.getByRole('button', { name: 'Find the most armor' }).click();
  await expect(page.getByRole('button', { name: 'Apply option 1' })).toBeEnabled();
});

for (const state of ['unreachable', 'bad gateway'] as const) {
  test(`each offline page opens with any query, and nothing else is kept, when the server is: ${state}`, async ({
    page,
    site,
    request,
  }) => {
    await visitOnce(page);
    const text = 'Secret -- Compact, small power plant, 4 HD tires, driver.';
    const { id } = await (await request.post(`${process.env.E2E_BASE_URL}/api/v1/sheets`, { data: { text } })).json();
    const askApi = (): Promise<boolean> =>
      page.evaluate(
        (address) =>
          fetch(address).then(
            ({ ok }) => ok,
            () => false,
          ),
        `/api/v1/sheets/${id}`,
      );
    await page.goto(`/v/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Secret');
    expect(await askApi()).toBe(true);

    site.state = state;
    expect(await askApi()).toBe(false);
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page needs a connection');
    for (const address of OFFLINE_PAGES) {
      await page.goto(`${address}?from-a-chat=1`);
      await expect(page.getByRole('heading', { level: 1 }), address).not.toContainText(/connection|could not/);
    }
  });
}

test('an update keeps an open builder working, offers a reload, and loses no draft', async ({
  page,
  context,
  site,
}) => {
  await visitOnce(page);
  const builder = await saveCar(page, 'Half done');
  site.updated = true;

  const checker = await context.newPage();
  await checker.goto('/check');
  await checker.getByRole('textbox').fill('Still typing');
  expect(await checker.content()).toContain('static/laters/');
  await expect(page.getByText('Scrutineer has been updated.')).toBeVisible(INSTALLING);
  await expect(checker.getByText('Scrutineer has been updated.')).toBeHidden();
  await expect(checker.getByRole('textbox')).toHaveValue('Still typing');
  await checker.close();

  // The server no longer has this page's picker.
  await builder.pick('Body', 'Luxury');
  await builder.expectSaved();
  site.state = 'unreachable';
  await builder.press('Reload');
  await expect(page.getByText('Scrutineer has been updated.')).toBeHidden();
  await expect(builder.name).toHaveValue('Half done');
  await expect(builder.form.getByRole('button', { name: /^Body: Luxury/ })).toBeVisible();
  expect(await page.content()).toContain('static/laters/');
  await expect.poll(() => storedAddresses(page)).not.toContain('static/chunks/');
});

test('everything works where the browser offers no worker, as over plain HTTP', async ({ page }) => {
  await page.addInitScript(() => {
    for (const feature of ['serviceWorker', 'storage']) Reflect.deleteProperty(Navigator.prototype, feature);
  });
  await saveCar(page, 'Mule');
  expect(await (await GaragePage.open(page)).export()).toContain('Mule');
});
