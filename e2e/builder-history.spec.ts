import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

// The car that the builder opens on costs $7,160, with 30 points of front armor and 25 of back, at $16 each.

test('each quick click on Undo and Redo is a step', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Front: 31, Back: 26 });
  await page.getByRole('button', { name: 'Undo', exact: true }).dblclick();
  await builder.expectTotals({ Cost: '$7,160' });
  await page.getByRole('button', { name: 'Redo', exact: true }).dblclick();
  await builder.expectTotals({ Cost: '$7,192' });
});

test('a design keeps its steps while another is edited', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Front: 40 });
  await builder.expectSaved();
  const first = page.url();
  await page.goto('/design');
  await builder.setArmor({ Front: 50 });
  await builder.expectSaved();
  await page.goto(first);
  await builder.press('Undo');
  await builder.expectTotals({ Cost: '$7,160' });
});

test('undoing a conversion shows the armor as the kind that it is', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.chooseArmor('Composite');
  await builder.number('Front metal armor').focus();
  await builder.press('Undo');
  await expect(page.getByRole('radio', { name: 'Plastic', exact: true })).toBeChecked();
});

test('what Fill armor said goes when the rules change', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.press('Fill armor');
  await expect(builder.form).toContainText('One more point would break');
  await builder.chooseRules('Format', 'AVRO duel');
  await expect(builder.form).not.toContainText('One more point would break');
});

test('an original that is put back has its own rules again', async ({ page }) => {
  const builder = await BuilderPage.open(page, '?rules=avro-duel');
  const rules = page.getByRole('button', { name: /^Rules:/ });
  await builder.name.fill('Mule');
  await builder.expectSaved();
  const original = page.url();
  await page.reload();
  await builder.chooseRules('Format', 'AVRO race');
  await builder.press('Save as a variant');
  await builder.dialog.getByRole('checkbox').check();
  await builder.press('Save the variant');
  await expect(page).not.toHaveURL(original);
  await expect(rules).toContainText('AVRO race');
  await page.goto(original);
  await expect(rules).toContainText('AVRO duel');
});

test('a variant is not said to be another tab’s doing', async ({ page, context }) => {
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Front: 31 });
  await builder.expectSaved();
  const other = await BuilderPage.open(await context.newPage(), new URL(page.url()).search);
  await other.setArmor({ Front: 32 });
  await other.expectSaved();
  await builder.setArmor({ Front: 33 });
  await expect(page.getByText('Another tab or device changed this design')).toBeVisible();
  await builder.press('Save as a variant');
  await builder.press('Save the variant');
  await expect(page.getByText('Another tab or device changed this design')).toBeHidden();
});

test.describe('on a narrow phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test('Undo is beside the name, and the other tools are in one row', async ({ page }) => {
    const builder = await BuilderPage.open(page);
    const button = (name) => page.getByRole('button', { name, exact: true });
    for (const [left, right] of [
      [builder.name, button('Redo')],
      [button('Download as JSON'), button('Share')],
    ]) {
      const [one, other] = [await left.boundingBox(), await right.boundingBox()];
      expect(Math.abs(one.y - other.y)).toBeLessThan(10);
      expect(other.x + other.width).toBeLessThanOrEqual(320);
    }
  });
});
