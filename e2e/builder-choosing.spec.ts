import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

const PHONE = { width: 320, height: 640 };

test('on a laptop, weapons are a table to sort, filter and choose from by keyboard', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const builder = await BuilderPage.open(page, '?rules=classic&division=10');
  const options = builder.dialog.getByRole('option');
  await builder.search('Add a weapon: back', '');
  await expect(options.nth(14)).toBeInViewport();
  await expect(builder.dialog.locator('[data-item=machine-gun]')).toContainText(
    'Mean damage 3.5 Per $1,000 2.3 Per 100 lb 1.8 Per space 3.5',
  );

  await builder.press('Sort by Cost');
  await builder.press('Sort by Cost, ascending');
  await expect(options.first()).toHaveAttribute('data-item', 'heavy-laser');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await builder.dialog.getByRole('checkbox', { name: /^Affordable/ }).check();
  await expect(options.filter({ hasText: 'Heavy Laser' })).toHaveCount(0);
  await builder.dialog.getByRole('checkbox', { name: 'Fits' }).check();
  await expect(options.getByRole('img', { name: 'Error' })).toHaveCount(0);

  await page.keyboard.press('ArrowDown');
  const name = await options.nth(1).getAttribute('data-name');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: `Weapon: ${name}` }).last()).toBeVisible();
  await builder.expectLegal();
});

test('a search for military gear says to turn it on, with other matches or none, in any picker', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const status = builder.dialog.getByRole('status');
  for (const [picker, text] of [
    ['Add a weapon: front', 'gatling'],
    ['Add a weapon: front', 'cannon'],
    ['Add an accessory', 'gatling'],
  ]) {
    await builder.search(picker, text);
    await expect(status).toContainText(/Gatling Cannon.*turn on Military gear/);
    await builder.press('Close');
  }
});

test('armor converts at equal weight, and is filled from beside its fields', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const weight = await builder.total('Weight').innerText();
  await builder.chooseArmor('Metal');
  await expect(builder.number('Front metal armor')).toHaveValue('6');
  await expect(builder.number('Front plastic armor')).toBeHidden();
  await builder.expectTotals({ Weight: weight });
  await builder.press('Undo');
  await expect(builder.form.getByRole('radio', { name: 'Plastic' })).toBeChecked();

  await builder.form.getByRole('button', { name: 'Fill armor' }).click();
  await expect(builder.form.getByText(/^Added \d+ points\. One more point would break/)).toBeVisible();
  await expect(builder.total('Weight')).not.toHaveText(weight);
  await builder.expectLegal();
});

test('on a phone, sections are one tap away, and the bar keeps clear of Undo', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const builder = await BuilderPage.open(page);
  for (const name of ['Armor', 'Weapons']) {
    await expect(page.getByRole('button', { name: `Go to ${name}` })).toBeInViewport({ ratio: 1 });
    await builder.press(`Go to ${name}`);
    await expect(builder.form.getByRole('heading', { name, exact: true })).toBeInViewport();
  }
  const words = await page.getByText('Diagram and findings').boundingBox();
  const undo = await page.getByRole('button', { name: 'Take back the last change' }).boundingBox();
  expect(words.x + words.width).toBeLessThanOrEqual(undo.x);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('on a phone, Back closes the findings and keeps a first edit made there', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/garage');
  const builder = await BuilderPage.open(page);
  const bar = page.getByRole('button', { name: /Diagram and findings/ });
  await bar.click();
  await builder.dialog.getByRole('tab', { name: 'Workshop' }).click();
  await builder.dialog.getByRole('button', { name: /^Add \d+ points/ }).click();
  await expect(page).toHaveURL(/\?id=/);
  const [address, cost] = [page.url(), await builder.total('Cost').innerText()];
  await page.goBack();
  await expect(builder.dialog).toBeHidden();
  await expect(page).toHaveURL(address);
  await builder.expectTotals({ Cost: cost });

  // Closing it by its button leaves no entry behind.
  await bar.click();
  await builder.press('Close');
  await expect(builder.dialog).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL(/\/garage$/);
});

test('on a phone, a finding leads from the sheet to its field', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const builder = await BuilderPage.open(page);
  await builder.pick('Power plant', 'small power plant');
  await builder.press('Go to Armor');
  await page.getByRole('button', { name: /Diagram and 1 error/ }).click();
  await builder.dialog.getByRole('button', { name: /Go to the field/ }).click();
  await expect(page.getByRole('button', { name: /^Power plant/ })).toBeInViewport();
});

test('on a phone, the address keeps the design through a reload with the findings open', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const builder = await BuilderPage.open(page);
  await page.getByRole('button', { name: /Diagram and findings/ }).click();
  await builder.dialog.getByRole('tab', { name: 'Workshop' }).click();
  await builder.dialog.getByRole('button', { name: /^Add \d+ points/ }).click();
  await builder.expectSaved();
  const [address, cost] = [page.url(), await builder.total('Cost').innerText()];
  await page.reload();
  await builder.expectTotals({ Cost: cost });
  await page.goBack();
  await expect(page).toHaveURL(address);
  await builder.expectTotals({ Cost: cost });
});
