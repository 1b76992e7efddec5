import { expect, test, type Page } from '@playwright/test';
import { saveCar } from './support/garage';
import { shareLink } from './support/share';
import { buildWarband, button } from './support/table';

/** Asks for a link, which the server makes, and loses the reply. Gives the link that the page never saw. */
async function shareUnanswered(page: Page, collection: string): Promise<string> {
  let url = '';
  await page.route(
    `**/api/v1/${collection}`,
    async (route) => {
      ({ url } = await (await route.fetch()).json());
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Share').click();
  await button(page, 'Make a link').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('The server could not be reached.');
  return url;
}

test('a share whose reply was lost gives the same link when tried again, and that link can be deleted', async ({
  page,
}) => {
  await saveCar(page, 'Mule');
  const lost = await shareUnanswered(page, 'sheets');
  await button(page, 'Make a link').click();
  const link = page.getByRole('dialog').getByRole('textbox', { name: 'Link', exact: true });
  await expect(link).toHaveValue(lost);
  await button(page, 'Delete link').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('dialog')).toContainText('is deleted, and opens nothing now');
  expect((await page.request.get(lost)).status()).toBe(410);

  await page.reload();
  const next = await shareUnanswered(page, 'sheets');
  expect(next).not.toBe(lost);
  await page.reload();
  expect(await shareLink(page)).toBe(next);
});

test('so does a warband’s, after a reload', async ({ page }) => {
  await buildWarband(page, 'Rust Rats');
  const lost = await shareUnanswered(page, 'warbands');
  await page.reload();
  expect(await shareLink(page)).toBe(lost);
});
