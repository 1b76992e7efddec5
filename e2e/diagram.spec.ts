import { encodeLink } from '@/lib/design/link';
import { readOne } from '@/lib/testing/reading';
import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { BuilderPage } from './support/builder';

const diagram = (page: Page) => page.locator('svg[aria-label$="from above"]').first();
const hull = (page: Page) => diagram(page).locator('path[stroke-width="1.8"]').first();

test('paint shows in the builder, outlives a reload, and goes with a shared sheet', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await expect(hull(page)).toHaveCSS('fill', 'rgb(239, 230, 209)');
  await page.getByRole('radio', { name: 'Blue' }).check();
  await expect(hull(page)).toHaveCSS('fill', 'rgb(146, 182, 240)');
  await page.waitForURL(/\?id=/);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Blue' })).toBeChecked();

  await page.getByRole('button', { name: 'Print' }).click();
  await expect(page.getByLabel('Counter colour')).toHaveValue('#2260c9');
  await page.keyboard.press('Escape');

  const link = await builder.share();
  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'Unpainted' }).check();
  await expect(hull(page)).toHaveCSS('fill', 'rgb(239, 230, 209)');

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(link);
  await expect(hull(page)).toHaveCSS('fill', 'rgb(27, 60, 122)');
  await expect(page.getByLabel('Counter colour')).toHaveValue('#2260c9');
});

test('painting is undone and redone like any other edit', async ({ page }) => {
  await BuilderPage.open(page);
  await page.getByRole('radio', { name: 'Red' }).check();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('radio', { name: 'Unpainted' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await page.getByRole('button', { name: 'Redo' }).click();
  await expect(page.getByRole('radio', { name: 'Red' })).toBeChecked();
});

const RIG = `Hauler -- Sleeper longnose tractor, super truck power plant, 10 solid tires, driver, MG left, MG right,
towing a 40' van trailer, 8 solid tires, RR left, RR right.`;

/** The size on the screen of the diagram's 9-point labels, in pixels. */
const labelSize = (page: Page) => diagram(page).evaluate((svg: SVGSVGElement) => 9 * (svg.getScreenCTM()?.a ?? 0));

test('a rig can be read on a phone, on its sheets and in the builder', async ({ page, request }) => {
  const expectReadable = async () => {
    await expect.poll(() => labelSize(page)).toBeGreaterThan(7);
    await page.getByRole('button', { name: 'Enlarge' }).click();
    await expect.poll(() => labelSize(page)).toBeGreaterThan(12.5);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect((await new AxeBuilder({ page }).include('[aria-label=Diagram]').analyze()).violations).toEqual([]);
  };
  const { design } = readOne(RIG);
  expect(design.units).toHaveLength(2);
  await page.setViewportSize({ width: 375, height: 740 });
  await page.goto((await (await request.post('/api/v1/sheets', { data: { design } })).json()).url);
  await expect(page.locator('[data-print-only] > div')).not.toHaveCount(0);
  await expectReadable();

  await page.goto(`/s#${encodeLink({ design, rules: 'pyramid', division: null })}`);
  await expectReadable();

  await page.getByRole('link', { name: 'Open a copy in the builder' }).click();
  await page.getByRole('button', { name: /Diagram and/ }).click();
  await expectReadable();
});
