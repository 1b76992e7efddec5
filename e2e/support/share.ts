import { expect, type Page } from '@playwright/test';

/** Opens Share, makes a link unless there is one, and gives it. The dialog stays open. */
export async function shareLink(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const offer = page.getByRole('button', { name: 'Make a link' });
  const link = page.getByRole('textbox', { name: 'Link', exact: true });
  await expect(offer.or(link)).toBeVisible();
  if (await offer.isVisible()) await offer.click();
  return link.inputValue();
}
