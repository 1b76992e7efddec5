import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

// The car that the builder opens on costs $7,160, with 30 points of front armor at $16 each.

test('undoes and redoes edits, a typed number as one', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const front = builder.number('Front plastic armor');
  await builder.name.fill('Mule');
  await builder.press('Remove Machine Gun');
  await front.click();
  await front.fill('4');
  await front.fill('45');
  await builder.expectTotals({ Cost: '$5,900' });
  await page.keyboard.press('ControlOrMeta+z');
  await expect(front).toHaveValue('30');
  await builder.press('Undo');
  await builder.expectTotals({ Cost: '$7,160' });
  await builder.press('Undo');
  await expect(builder.name).toHaveValue('');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(builder.name).toHaveValue('Mule');
});

test('keeps the last totals while a number is empty or wrong', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const front = builder.number('Front plastic armor');
  await front.fill('');
  await builder.expectTotals({ Cost: '$7,160' });
  await front.fill('-3');
  await expect(builder.form.getByRole('alert')).toHaveText('Enter a whole number from 0 to 9,999.');
  await front.blur();
  await expect(front).toHaveValue('30');
  await builder.press('Increase Front plastic armor');
  await builder.expectTotals({ Cost: '$7,176' });
});

test('a reload restores the design, and New leaves it saved', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.name.fill('<b>Mule</b>');
  await builder.setArmor({ Front: 40 });
  await builder.expectSaved();
  await page.reload();
  await expect(builder.name).toHaveValue('<b>Mule</b>');
  await builder.expectTotals({ Cost: '$7,320' });
  await builder.press('New');
  await builder.expectTotals({ Cost: '$7,160' });
  await page.goBack();
  await builder.expectTotals({ Cost: '$7,320' });
});

test('two tabs never overwrite each other', async ({ page, context }) => {
  const first = await BuilderPage.open(page);
  await first.name.fill('Original');
  await first.expectSaved();
  const second = await BuilderPage.open(await context.newPage(), new URL(page.url()).search);
  await first.name.fill('From the first tab');
  await first.expectSaved();
  await second.name.fill('From the second tab');
  await expect(second.page.getByText('saved as a separate copy')).toBeVisible();
  await expect(second.page).not.toHaveURL(page.url());
  await Promise.all([page.reload(), second.page.reload()]);
  await expect(first.name).toHaveValue('From the first tab');
  await expect(second.name).toHaveValue('From the second tab');
});

test('says so when the browser’s storage is full, and goes on working', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Front: 40 });
  await expect(page.getByText('This browser’s storage is full.')).toBeVisible();
  await builder.expectTotals({ Cost: '$7,320' });
});

test('a failed share keeps the design, and an illegal one is shared on the next try', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Front: 530 });
  await page.route('**/api/v1/sheets', (route) => route.abort());
  await builder.press('Share');
  await builder.press('Make a link');
  await expect(builder.dialog.getByRole('alert')).toContainText('The server could not be reached.');
  await builder.expectTotals({ Cost: '$15,160' });
  await page.unrouteAll();
  await builder.press('Make a link');
  await page.goto(await builder.dialog.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(builder.verdict).toHaveAttribute('data-verdict', 'illegal');
});
