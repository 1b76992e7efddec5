import { expect, test } from '@playwright/test';
import { GaragePage, saveCar } from './support/garage';
import { buildWarband, button, visit } from './support/table';

test('a warband’s vehicles come back in turn, with one war chief', async ({ page }) => {
  await buildWarband(page, 'Rust Rats');
  const vehicle = (place: number) => page.getByRole('group', { name: `Vehicle ${place}` });
  await button(page, 'Remove Boss').click();
  await page.getByLabel('War chief').check();
  await button(page, 'Remove Flea').click();
  await expect(page.getByText('Flea was removed.')).toBeInViewport();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeHidden();
  await expect(page.getByText('Saved in your garage')).toBeVisible();

  await page.reload();
  await expect(vehicle(1).getByLabel('Name')).toHaveValue('Boss');
  await expect(vehicle(2).getByLabel('Name')).toHaveValue('Flea');
  await expect(vehicle(2).getByLabel('War chief')).toBeChecked();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'legal');
});

test('a deleted warband comes back', async ({ page }) => {
  await buildWarband(page, 'Rust Rats');
  const garage = await GaragePage.open(page);
  await garage.button('Delete Rust Rats').click();
  await expect(garage.button('Delete Rust Rats')).toBeHidden();
  await garage.button('Undo').click();
  await expect(page.getByRole('region', { name: 'Furious Geoff warbands' })).toContainText('2 vehicles');
});

test('a design that another tab deletes is not called saved, until it is put back or edited', async ({
  page,
  context,
}) => {
  const builder = await saveCar(page, 'Mule');
  const garage = await GaragePage.open(await context.newPage());
  const warning = page.getByText('Another tab or device deleted this design.');
  for (const putBack of [() => garage.button('Undo').click(), () => builder.setArmor({ Front: 31 })]) {
    await garage.button('Delete Mule').click();
    await expect(warning).toBeVisible();
    await expect(page.locator('[data-saved]')).toBeEmpty();
    await putBack();
    await builder.expectSaved();
    await expect(warning).toBeHidden();
  }
  await page.reload();
  await expect(builder.number('Front plastic armor')).toHaveValue('31');
});

test('nor is a warband', async ({ page, context }) => {
  await buildWarband(page, 'Rust Rats');
  const garage = await GaragePage.open(await context.newPage());
  await garage.button('Delete Rust Rats').click();
  await expect(page.getByText('Deleted from your garage')).toBeVisible();
  await button(page, 'Remove Flea').click();
  await expect(page.getByText('Saved in your garage')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('group', { name: 'Vehicle 1' }).getByLabel('Name')).toHaveValue('Boss');
});

test('text that was cleared, or replaced by a file, comes back', async ({ page }) => {
  await visit(page, '/check');
  const box = page.getByRole('textbox', { name: 'Stat block' });
  await box.fill('An hour’s typing');
  await button(page, 'Clear').click();
  await button(page, 'Bring my text back').click();
  await expect(box).toHaveValue('An hour’s typing');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('Other') });
  await button(page, 'Bring my text back').click();
  await expect(box).toHaveValue('An hour’s typing');
});

test('a lifted ban comes back', async ({ page }) => {
  await page.goto('/events');
  await page.getByText('House changes').click();
  await page.getByLabel('Ban an item').fill('ramplate');
  for (const name of ['Ramplate', 'Remove Ramplate', 'Undo']) await button(page, name).click();
  await expect(button(page, 'Remove Ramplate')).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
});
