import AxeBuilder from '@axe-core/playwright';
import { expect, test, type APIRequestContext, type Page } from '@playwright/test';
import { defaultDesign } from '@/lib/design/default';
import { BuilderPage } from './support/builder';

const CHANGE = 'Front armor: 30 → 42';

async function shareOriginal(request: APIRequestContext): Promise<Record<'id' | 'url' | 'deleteKey', string>> {
  return (await request.post('/api/v1/sheets', { data: { design: { ...defaultDesign(), name: 'Mule' } } })).json();
}

/** Edits a copy, reloads, shares it by one of the two choices, and opens its link. */
async function shareCopy(page: Page, id: string, choice: string): Promise<void> {
  const builder = await BuilderPage.open(page, `?from=${id}`);
  await builder.setArmor({ Front: 42 });
  await builder.expectSaved();
  await page.reload();
  await builder.press('Share');
  await expect(builder.dialog).toContainText('read the original too');
  await builder.press(choice);
  await page.goto(await builder.dialog.getByRole('textbox', { name: 'Link' }).inputValue());
}

test('an old link points at a changed design only if asked, and only until told to stop', async ({ page, request }) => {
  const builder = await BuilderPage.open(page);
  const older = await builder.share();
  await builder.press('Close');
  await builder.setArmor({ Front: 42 });
  const newer = await builder.share();
  const offer = builder.dialog.getByRole('region', { name: 'Other links' });
  await expect(offer).toContainText(CHANGE);
  await expect(offer).toContainText('anyone with the old link will see this design');
  expect(await (await request.get(older)).text()).not.toContain(new URL(newer).pathname);
  await builder.press('Point the old link here');
  await expect(offer).toContainText('The old link now points here');

  await page.goto(newer);
  const earlier = page.getByRole('region', { name: 'Earlier version' });
  await expect(earlier).toContainText(CHANGE);
  await earlier.getByRole('link').click();
  await expect(page).toHaveURL(older);
  const later = page.getByRole('region', { name: 'There is a newer version' });
  await expect(later).toContainText(CHANGE);
  await expect(later.getByRole('link')).toHaveAttribute('href', new URL(newer).pathname);
  await expect(later.getByRole('button')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await builder.press('Stop pointing at it');
  await expect(later).toBeHidden();
});

test('a copy links to its original after a reload, and the original keeps it secret', async ({ page, request }) => {
  const { id, url } = await shareOriginal(request);
  await shareCopy(page, id, 'Share, linked to the original');
  const source = page.getByRole('region', { name: 'Copied from' });
  await expect(source).toContainText(CHANGE);
  await expect(source.getByRole('link', { name: 'Mule' })).toHaveAttribute('href', `/v/${id}`);
  expect(await (await request.get(url)).text()).not.toContain(new URL(page.url()).pathname);
});

test('a copy can be shared without its original', async ({ page, request }) => {
  const { id } = await shareOriginal(request);
  await shareCopy(page, id, 'Share this design alone');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mule');
  expect(await page.content()).not.toContain(id);
});

test('the page of a deleted sheet answers 410, and says why', async ({ request }) => {
  const { id, url, deleteKey } = await shareOriginal(request);
  await request.delete(`/api/v1/sheets/${id}`, { headers: { authorization: `Bearer ${deleteKey}` } });
  const response = await request.get(url);
  expect(response.status()).toBe(410);
  expect(await response.text()).toMatch(/<h1[^>]*>This sheet was deleted/);
});
