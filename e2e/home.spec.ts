import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the stock vehicles are listed by division, each with its diagram', async ({ page }) => {
    await page.goto('/');
    const stock = page.getByRole('region', { name: 'Stock vehicles' });
    const count = await stock.getByRole('link').count();
    expect(count).toBeGreaterThanOrEqual(18);
    const heights = await stock
      .locator('use')
      .evaluateAll((all) => all.map((use) => use.getBoundingClientRect().height));
    expect(heights.filter((height) => height > 50)).toHaveLength(count);
    const gnat = stock.getByRole('region', { name: 'Division 5' }).getByRole('link', { name: /^Gnat/ });
    await expect(gnat).toContainText(/\$4,\d{3}.*hold the rockets/);
  });
});

test('one click opens a copy of a stock vehicle, under its rules', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: /^Gnat/ }).click();
  const builder = new BuilderPage(page);
  await expect(builder.name).toHaveValue('Gnat');
  await builder.expectLegal();
  await expect(builder.verdict).toContainText(/AVRO duel.*Division 5/);
  await builder.name.fill('My gnat');
  await builder.expectSaved();

  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Your recent designs' })).toContainText('My gnat');
  await expect(page.getByRole('link', { name: /^Gnat/ })).toBeVisible();
});

test('the home page says what AVRO is', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText(/AVRO, the Autoduellists of the Vancouver Regional Organization, is a/)).toBeVisible();
});

test('an unknown stock vehicle is reported', async ({ page }) => {
  await BuilderPage.open(page, '?stock=unicorn');
  await expect(page.getByText('There is no stock vehicle of that name.')).toBeVisible();
});

test('on a small phone the header is one row, and nothing scrolls sideways', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/');
  await page.evaluate(() => document.fonts.ready);
  expect((await page.getByRole('banner').boundingBox())?.height).toBeLessThan(50);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('going back to the home page needs no connection', async ({ page, context }) => {
  await page.goto('/');
  await page.getByRole('link', { name: /^Gnat/ }).click();
  await expect(new BuilderPage(page).name).toHaveValue('Gnat');
  await context.setOffline(true);
  await page.goBack();
  await expect(page.getByRole('figure').getByRole('img', { name: /from above$/ })).toBeVisible();
});
