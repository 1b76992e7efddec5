import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

// The car that the builder opens on costs $7,160, with 30 points of front armor at $16 each.

test('a trip through other bodies and a reload loses nothing', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const shelf = page.getByRole('region', { name: 'Shelf' });
  await builder.search('Body', 'heavy cycle');
  await expect(builder.dialog.getByRole('option').first()).toContainText(/Shelves .*power plant.*left armor/);
  await builder.dialog.getByRole('option').first().click();
  await expect(shelf).toContainText('Left armor 20 plastic');
  await builder.pick('Body', "10' van trailer");
  await expect(shelf).toContainText('Driver');
  await builder.expectSaved();
  await page.reload();
  await builder.search('Body', 'mid-sized');
  await expect(builder.dialog.getByRole('option').first()).toContainText(/Brings back .*driver/);
  await builder.dialog.getByRole('option').first().click();
  await builder.expectTotals({ Cost: '$7,160', Weight: '3,890' });
  await expect(shelf).toBeHidden();
});

test('emptying the shelf can be undone', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const shelf = page.getByRole('region', { name: 'Shelf' });
  await builder.pick('Body', 'heavy cycle');
  await builder.press('Remove Left armor from the shelf');
  await expect(shelf).not.toContainText('Left armor');
  await builder.press('Empty the shelf');
  await expect(shelf).toBeHidden();
  await builder.press('Undo');
  await expect(shelf).toContainText('Right armor');
});

test('undo and redo survive a reload', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Front: 40 });
  await builder.name.fill('Mule');
  await builder.press('Undo');
  await builder.expectSaved();
  await page.reload();
  await builder.press('Redo');
  await expect(builder.name).toHaveValue('Mule');
  await builder.press('Undo');
  await builder.press('Undo');
  await builder.expectTotals({ Cost: '$7,160' });
});

test('a variant is a design of its own, and the original can be put back', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.name.fill('Mule');
  await builder.expectSaved();
  const original = page.url();
  await page.reload();
  await builder.setArmor({ Front: 40 });
  await builder.press('Save as a variant');
  await builder.dialog.getByRole('checkbox').check();
  await builder.dialog.getByRole('button', { name: 'Save the variant' }).dblclick();
  await expect(builder.name).toHaveValue('Mule (variant)');
  await expect(page).not.toHaveURL(original);
  await builder.expectSaved();
  await builder.expectTotals({ Cost: '$7,320' });
  await page.goto(original);
  await expect(builder.name).toHaveValue('Mule');
  await builder.expectTotals({ Cost: '$7,160' });
  await page.goto('/garage');
  await expect(page.getByRole('link', { name: /^Mule/ })).toHaveCount(2);
});
