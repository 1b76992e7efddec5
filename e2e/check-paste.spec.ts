import { defaultDesign } from '@/lib/design/default';
import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import { wren } from '@/lib/testing/reading';
import { expect, test, type Page } from '@playwright/test';
import { BuilderPage } from './support/builder';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('a stat block pasted into the builder is imported, says what was assumed, and can be undone', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.name.fill('Mine');
  await builder.name.blur();
  await paste(page, kart().replace('MG front', 'MG'));
  await expect(builder.name).toHaveValue('Büro Kart');
  await builder.expectTotals({ Cost: '$3,848' });
  await expect(page.getByRole('status', { name: 'Imported' })).toContainText('the front is assumed');

  await builder.press('Undo import');
  await expect(builder.name).toHaveValue('Mine');
  await expect(page.getByRole('status', { name: 'Imported' })).toBeHidden();
});

test('an import leaves the design that was open in the garage, and later edits go to the right one', async ({
  page,
}) => {
  const builder = await BuilderPage.open(page);
  await builder.name.fill('Mine');
  await builder.name.blur();
  await paste(page, kart());
  await expect(builder.name).toHaveValue('Büro Kart');
  await builder.press('Undo import');
  await builder.name.fill('Still mine');
  await expect(page.locator('[data-saved=saved]')).toBeVisible();
  await page.reload();
  await expect(builder.name).toHaveValue('Still mine');
  await page.goto('/garage');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Still mine', 'Büro Kart']);
});

test('a paste into a field is only text, and one with no vehicle changes nothing', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.name.clear();
  await paste(page, 'Van, heavy chassis');
  await expect(builder.name).toHaveValue('Van, heavy chassis');

  await builder.name.blur();
  await paste(page, 'Bring dice.');
  await expect(builder.dialog).toContainText('No vehicle was found');
  await page.keyboard.press('Escape');
  await expect(builder.name).toHaveValue('Van, heavy chassis');
});

test('Import takes a file of designs on a phone, and asks which', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const builder = await BuilderPage.open(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await builder.press('Import');
  const buffer = Buffer.from(JSON.stringify(['First', 'Second'].map((name) => ({ ...defaultDesign(), name }))));
  await page.locator('input[type=file]').setInputFiles({ name: 'two.json', mimeType: 'application/json', buffer });
  await builder.press('Import Second');
  await expect(builder.name).toHaveValue('Second');
  await builder.expectSaved();
});

test('an import stays incomplete, through a reload, until each piece is settled', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.name.blur();
  await paste(page, wren(`${UNKNOWN_PART}, rokket launcher back`));
  await builder.press('Import Wren');
  await builder.expectSaved();
  await page.reload();
  await expect(builder.verdict).toHaveAttribute('data-verdict', 'incomplete');

  const piece = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await piece('rokket').getByRole('button', { name: 'Say what it means' }).click();
  await builder.press('“rocket launcher back”');
  await builder.expectTotals({ Cost: '$9,750' });
  await expect(builder.verdict).toHaveAttribute('data-verdict', 'incomplete');
  await piece(UNKNOWN_PART).getByRole('button', { name: 'I have dealt with it' }).click();
  await builder.expectLegal();
  await builder.press('Undo');
  await expect(builder.verdict).toHaveAttribute('data-verdict', 'incomplete');
});
