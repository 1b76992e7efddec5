import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { BuilderPage } from './support/builder';

// The builder opens on a $7,160 mid-sized, with armor at $16 and 8 lb a point.

const adviceOn = (page: Page, kind: string): Locator => page.locator(`[data-advice="${kind}"]`);

test('advice has a price and a fix, and leaves the verdict alone', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Top: 0 });
  const bare = adviceOn(page, 'bare-side');
  await expect(bare).toContainText('The top has no armor. 5 points there would add $80 and 40 lb.');
  await builder.expectLegal();
  await expect(page.getByText('No errors or warnings.')).toBeVisible();
  expect((await new AxeBuilder({ page }).include('[aria-label=Advice]').analyze()).violations).toEqual([]);

  await bare.getByRole('button', { name: /^Put 5 points there/ }).click();
  await builder.expectTotals({ Cost: '$7,160' });
  await expect(bare).toBeHidden();
});

test('a dismissal outlasts a reload, belongs to one design, and can be taken back', async ({ page }) => {
  const builder = await BuilderPage.open(page, '?division=15');
  const unspent = adviceOn(page, 'unspent-money');
  await unspent.getByRole('button', { name: /^Dismiss/ }).click();
  await expect(unspent).toBeHidden();
  await builder.expectSaved();
  const address = page.url();

  await BuilderPage.open(page, '?division=15');
  await expect(unspent).toBeVisible();

  await page.goto(address);
  await page.getByText('1 dismissed').click();
  await expect(unspent).toBeHidden();
  await page.getByRole('button', { name: /^Bring back/ }).click();
  await expect(unspent).toContainText('$7,840 of Division 15’s $15,000 is unspent.');
});

test('the starting car is made legal for Division 5 with one click', async ({ page }) => {
  const builder = await BuilderPage.open(page, '?division=5');
  await builder
    .finding('over-budget')
    .getByRole('button', { name: /^Fit a Medium Power Plant, and remove 73 points/ })
    .click();
  await builder.expectTotals({ Cost: '$4,992' });
  await builder.expectLegal();
});
