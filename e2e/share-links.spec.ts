import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { defaultDesign } from '@/lib/design/default';
import { BuilderPage } from './support/builder';
import { GaragePage, saveCar } from './support/garage';
import { shareLink } from './support/share';
import { buildWarband, button } from './support/table';

const otherLinks = (page: Page): Locator => page.getByRole('region', { name: 'Other links' });

function countPosts(page: Page): () => number {
  let posts = 0;
  page.on('request', (request) => void (posts += Number(request.method() === 'POST')));
  return () => posts;
}

async function deleteLink(scope: Locator): Promise<void> {
  await button(scope, 'Delete link').click();
  await button(scope, 'Delete for good').click();
}

test('Share stores nothing until asked, and after a reload gives and deletes the same link', async ({ page }) => {
  const posts = countPosts(page);
  const builder = await BuilderPage.open(page);
  await builder.press('Share');
  await expect(button(page, 'Make a link')).toBeVisible();
  expect(posts()).toBe(0);
  await expect(page.locator('[data-saved]')).toHaveAttribute('data-saved', 'untouched');
  await builder.press('Close');
  const url = await builder.share();
  await builder.expectSaved();
  await page.reload();
  expect(await builder.share()).toBe(url);
  expect(posts()).toBe(1);

  await builder.press('Delete link');
  expect((await page.request.get(url)).status()).toBe(200);
  await builder.press('Delete for good');
  await expect(builder.dialog).toContainText('is deleted, and opens nothing now');
  expect((await page.request.get(url)).status()).toBe(410);
});

test('two tabs that both ask get one link', async ({ page, context }) => {
  const builder = await saveCar(page, 'Mule');
  const other = await BuilderPage.open(await context.newPage(), new URL(page.url()).search);
  await other.press('Share');
  await expect(button(other.page, 'Make a link')).toBeVisible();
  const url = await builder.share();
  await other.press('Make a link');
  await expect(other.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(url);
});

test('each link says how it differs, and an edit taken back finds its link again', async ({ page }) => {
  const builder = await saveCar(page, 'Mule');
  const first = await builder.share();
  await builder.press('Close');
  await builder.setArmor({ Front: 42 });
  const second = await builder.share();
  await expect(otherLinks(page)).toContainText(/Made \d+ \w+ \d{4}, \d\d:\d\d.*Front armor: 30 → 42/);
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await builder.press('Close');
  await builder.setArmor({ Front: 30 });
  expect(await builder.share()).toBe(first);
  await builder.expectSaved();

  await GaragePage.open(page);
  await page.getByText('2 links', { exact: true }).click();
  const rows = page.locator('[data-link]');
  await expect(rows).toHaveText([/Front armor: 42 → 30/, /Shows the design as it is now/]);
  await deleteLink(rows.first());
  await expect(rows).toHaveCount(1);
  expect((await page.request.get(second)).status()).toBe(410);
  expect((await page.request.get(first)).status()).toBe(200);
});

test('a warband keeps its link across a reload, and lists it once it has changed', async ({ page }) => {
  const posts = countPosts(page);
  await buildWarband(page, 'Rust Rats');
  const url = await shareLink(page);
  await page.reload();
  expect(await shareLink(page)).toBe(url);
  await button(page, 'Close').click();
  await page.getByRole('textbox', { name: 'Warband name' }).fill('Dust Rats');
  await button(page, 'Share').click();
  await expect(otherLinks(page)).toContainText('Name: Rust Rats → Dust Rats');
  expect(posts()).toBe(1);
  await deleteLink(otherLinks(page));
  await expect(otherLinks(page)).toBeHidden();
  expect((await page.request.get(url)).status()).toBe(410);
});

test('an old backup does not bring back a deleted link, even when imported without the server', async ({ page }) => {
  await (await saveCar(page, 'Mule')).share();
  const garage = await GaragePage.open(page);
  const backup = await garage.export();
  const fold = page.getByText('1 link', { exact: true });
  await fold.click();
  await deleteLink(page.locator('[data-link]'));
  await expect(fold).toBeHidden();
  await garage.import(backup);
  await expect(garage.outcome).toContainText('Left out 1 link, deleted since the backup was made.');
  await expect(fold).toBeHidden();

  await page.route('**/api/**', (route) => route.abort());
  await garage.import(backup);
  await expect(page.locator('[data-link]')).toContainText('did not say whether it still opens');
  await page.unrouteAll();
  await page.reload();
  await fold.click();
  await expect(page.locator('[data-link]')).toContainText('Deleted. It opens nothing now.');
});

test('a copy is not offered a link to an original that was deleted', async ({ page, request }) => {
  const { id, deleteKey } = await (await request.post('/api/v1/sheets', { data: { design: defaultDesign() } })).json();
  const builder = await BuilderPage.open(page, `?from=${id}`);
  await request.delete(`/api/v1/sheets/${id}`, { headers: { authorization: `Bearer ${deleteKey}` } });
  await builder.press('Share');
  await expect(builder.dialog).toContainText('has since been deleted');
  await builder.press('Make a link');
  await expect(builder.dialog.getByRole('textbox', { name: 'Link' })).toBeVisible();
  await expect(builder.dialog).not.toContainText('the original');
});

test('with storage blocked, a link is still found again and can be deleted', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  const builder = await BuilderPage.open(page);
  const url = await builder.share();
  await expect(builder.dialog).toContainText('cannot store the link’s key');
  await builder.press('Close');
  expect(await builder.share()).toBe(url);
  await page.route('**/api/v1/sheets/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await deleteLink(builder.dialog);
  await expect(builder.dialog.getByRole('alert')).toContainText('The link may still open.');
  await builder.press('Delete for good');
  await expect(builder.dialog).toContainText('is deleted, and opens nothing now');
});
