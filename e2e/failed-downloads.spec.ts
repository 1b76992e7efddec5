import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

test('a part that could not be downloaded says so once it is asked for, and comes on a retry', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await page.waitForLoadState('networkidle');
  await page.route('**/_next/static/**', (route) => route.abort());
  // The press also starts the download of the record sheet, which is not yet asked for.
  await builder.press('Add a weapon: back');
  await expect(builder.form.getByText('could not be downloaded')).toBeVisible();
  await expect(page.getByRole('button', { name: 'try again' })).toHaveCount(1);

  await page.unrouteAll();
  await builder.press('try again');
  await expect(builder.dialog.getByRole('option').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Add a weapon: back' })).toBeFocused();

  await builder.press('Print');
  await expect(builder.dialog.getByRole('region', { name: 'Preview' })).toBeVisible();
});
