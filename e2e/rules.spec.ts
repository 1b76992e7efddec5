import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { car } from '@/lib/reference/specimens';
import { ALL_RULES } from '@/lib/rules';
import { BuilderPage } from './support/builder';

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the reference has every rule at its anchor, with examples, readings and credits', async ({ page }) => {
    await page.goto('/rules');
    const anchors = await page.locator('article').evaluateAll((entries) => entries.map(({ id }) => id));
    expect(anchors).toEqual(expect.arrayContaining(ALL_RULES.map(({ id }) => id)));
    const cap = page.locator('#hc-cap');
    await expect(cap).toContainText('Our readings');
    await cap.getByText('Examples').click();
    await expect(cap.getByText('Gives an error')).toBeVisible();
    await expect(page.locator('#oil-droppers-and-fire')).toContainText('has no text');
    await expect(page.locator('#avro')).toContainText('Bruce Lam');
    await expect(page.locator('#advanced-maneuvering')).toContainText('Fabian Stretton');
  });

  test('the equipment tables read in full', async ({ page }) => {
    await page.goto('/rules/equipment');
    await expect(page.locator('#weapons tr', { hasText: 'Vulcan Machine Gun VMG' })).toContainText('Classic p. 55');
  });
});

test('a search narrows the reference, and says when nothing matches', async ({ page }) => {
  await page.goto('/rules', { waitUntil: 'networkidle' });
  const search = page.getByRole('searchbox', { name: 'Search the rules' });
  await search.fill('rotors');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Ramming Fans or Rotors']);
  await search.fill('zeppelin (');
  await expect(page.getByText('Nothing matches “zeppelin (”.')).toBeVisible();
  await search.fill('fishtail');
  await expect(page.getByRole('table', { name: 'Fishtails' })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('equipment is searched and sorted on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/rules/equipment', { waitUntil: 'networkidle' });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('searchbox').fill('power plant classic');
  await expect(page.locator('#ammunition')).toHaveCount(0);
  const plants = page.locator('#plants');
  await plants.getByRole('button', { name: 'Cost' }).click();
  await expect(plants.locator('tbody tr').first()).toContainText('$500');
  await plants.getByRole('button', { name: 'Cost' }).click();
  await expect(plants.locator('tbody tr').first()).toContainText('Thundercat');
  await page.getByRole('searchbox').fill('disputed');
  await expect(page.locator('#weapons')).toContainText('Disputed: Combat Garage has $150.');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a shared sheet shows where it qualifies, and its finding leads to the ruling', async ({ page, request }) => {
  const data = { text: car('FT front') };
  const { url } = await (await request.post('/api/v1/sheets', { data })).json();
  await page.goto(url);
  const duel = page.locator('[data-format=avro-duel]');
  await expect(duel.locator('[data-qualifies=false]')).toHaveText(['5: does not qualify']);
  await expect(page.locator('[data-format=avro-race]')).toContainText('not a Sedan');
  await page.locator('[data-rule=flamethrower-forward]').getByRole('link').click();
  await expect(page).toHaveURL(/\/rules#flamethrower-forward$/);
  await expect(page.getByRole('heading', { name: 'Flamethrowers & Forward Fire' })).toBeInViewport();
});

test('the builder opens a finding’s rule in a new tab, and shows the formats', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Front: 400 });
  const opening = page.waitForEvent('popup');
  await builder.finding('overweight').getByRole('link').click();
  await expect((await opening).locator('#overweight')).toBeInViewport();
  await page.getByRole('tab', { name: 'Formats' }).click();
  await expect(page.locator('[data-format=aada]')).toContainText('over the limit');
  await builder.setArmor({ Front: 30 });
  await expect(page.locator('[data-format=aada]')).toHaveAttribute('data-admitted', 'true');
});
