import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { BuilderPage } from './support/builder';

// The builder opens on a mid-sized with a large plant: 4,800 lb of load, and armor at $16 and 8 lb a point.

async function openTool(page: Page, tool: string): Promise<Locator> {
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await page.getByRole('radio', { name: tool }).check();
  return page.getByRole('tabpanel');
}

const button = (within: Locator, name: string | RegExp): Locator => within.getByRole('button', { name, exact: true });

async function search(panel: Locator): Promise<Locator> {
  await button(panel, 'Find the most armor').click();
  const options = panel.getByRole('list', { name: 'Options' }).getByRole('listitem');
  await expect(options.first()).toBeVisible();
  return options;
}

test('an overweight car is made legal, optimized for Division 15, and put back', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.setArmor({ Front: 150 });
  await expect(builder.finding('overweight')).toBeVisible();

  await builder.press('Make it legal…');
  await expect(builder.dialog.getByRole('row', { name: 'Verdict 1 error Legal' })).toBeVisible();
  await button(builder.dialog, 'Accept 1 fix').click();
  await builder.expectLegal();
  const repaired = await builder.total('Cost').innerText();

  const panel = await openTool(page, 'Optimize');
  await panel.getByRole('combobox', { name: 'Division' }).selectOption('15');
  await panel.getByRole('combobox', { name: 'Least acceleration' }).selectOption('5');
  const options = await search(panel);
  await expect(options).toHaveCount(5);
  const [, points = '', cost = ''] = /(\d+) points for \$([\d,]+)/.exec(await options.first().innerText()) ?? [];
  expect(Number(points)).toBeGreaterThan(230);
  expect(Number(cost.replace(',', ''))).toBeLessThanOrEqual(15_000);
  expect((await new AxeBuilder({ page }).include('[data-workshop]').analyze()).violations).toEqual([]);

  await button(panel, 'Apply option 1').click();
  await builder.expectTotals({ Cost: `$${cost}` });
  await builder.expectLegal();
  await expect(builder.verdict).toContainText('Division 15');
  await expect(button(panel, 'Apply option 2')).toBeEnabled();

  await button(panel, 'Undo').click();
  await builder.expectTotals({ Cost: repaired });
});

test('the plot works by keyboard, and results do not outlive an edit', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const panel = await openTool(page, 'Optimize');
  const options = await search(panel);
  await panel.getByRole('radio', { name: /^1\. / }).press('ArrowDown');
  await expect(options.first()).toContainText(/^2\. /);

  await builder.setArmor({ Front: 31 });
  await expect(button(panel, 'Apply option 2')).toBeDisabled();
  await button(panel, 'Search again').click();
  await expect(button(panel, 'Apply option 1')).toBeEnabled();
});

test('when nothing fits, a click relaxes the demand and searches again', async ({ page }) => {
  await BuilderPage.open(page);
  const panel = await openTool(page, 'Optimize');
  await panel.getByRole('combobox', { name: 'Least HC' }).selectOption('6');
  for (const lock of ['Body', 'Plant', 'Upgrades']) await panel.getByRole('checkbox', { name: lock }).check();
  await button(panel, 'Find the most armor').click();
  // Heavy airfoil suspension gives 4.
  await button(panel, 'Ask for HC 4 instead of 6.').click();
  await expect(button(panel, 'Apply option 1')).toBeEnabled();
  await expect(panel.getByRole('combobox', { name: 'Least HC' })).toHaveValue('4');
});

test('Cancel ends the worker, and the next search starts another', async ({ page }) => {
  // Jobs are held back from the first worker, so that it is still busy however quick the machine is.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (sessionStorage.hold !== 'yes') postMessage.apply(this, args);
    };
  });
  const builder = await BuilderPage.open(page);
  const panel = await openTool(page, 'Fill armor');
  await expect(button(panel, /^Add \d+ points$/)).toBeEnabled();
  const [worker] = page.workers();
  const ended = worker.waitForEvent('close');
  await openTool(page, 'Optimize');
  await page.evaluate(() => (sessionStorage.hold = 'yes'));

  await button(panel, 'Find the most armor').click();
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await builder.press('Cancel');
  await ended;
  await expect(panel.getByRole('progressbar')).toBeHidden();
  await expect(panel.getByRole('list', { name: 'Options' })).toBeHidden();

  await page.evaluate(() => sessionStorage.clear());
  await search(panel);
});

test('Fill armor uses the spare load, and leaves a locked side alone', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const panel = await openTool(page, 'Fill armor');
  await panel.getByRole('combobox', { name: 'Armor profile' }).selectOption('Ram');
  await panel.getByRole('checkbox', { name: 'Top' }).check();
  // It weighs 3,890 lb, and 2,000 power factors give acceleration 10 up to 4,000.
  await expect(button(panel, 'Add 13 points')).toBeEnabled();
  await panel.getByRole('checkbox', { name: 'Acceleration may drop' }).check();
  await button(panel, 'Add 113 points').click();
  await builder.expectTotals({ Weight: '4,794' });
  await expect(builder.number('Top plastic armor')).toHaveValue('5');
  await expect(panel.getByText('One more point would break the maximum load.')).toBeVisible();
  await builder.expectLegal();
});

test('on a phone, a plant is fitted and firepower is read', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const builder = await BuilderPage.open(page);
  await page.getByRole('button', { name: /Diagram and findings/ }).click();
  const panel = await openTool(page, 'Find a plant');
  await panel.getByRole('combobox', { name: 'Least acceleration' }).selectOption('15');
  await expect(button(panel, 'Fitted: Large Power Plant')).toBeHidden();
  await button(panel, /^Fit /).first().click();
  await expect(button(panel, /^Fitted: /)).toBeVisible();
  await builder.expectTotals({ Accel: '15' });

  await openTool(page, 'Firepower');
  // A machine gun needs 7, which is 21 rolls in 36, for one die. Only a 6 gets past five points of metal.
  await expect(panel.getByRole('row', { name: 'Front 2.0 0.1' })).toBeVisible();
  await panel.getByRole('combobox', { name: /^Modifier/ }).selectOption('4');
  await expect(panel.getByRole('row', { name: 'Front 3.4 0.2' })).toBeVisible();
  await expect(panel.getByRole('row', { name: /^40 mph 3d/ })).toBeVisible();
  expect(await panel.evaluate(({ parentElement: box }) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('on a trailer by itself, the tools say what they cannot do', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.pick('Body', "40' van semi");
  await expect(await openTool(page, 'Find a plant')).toContainText('A trailer has no plant.');
  const panel = await openTool(page, 'Fill armor');
  await expect(panel).toContainText('no maximum load of its own');

  await builder.pick('Body', "10' van trailer");
  await expect(panel).toContainText('One more would break the maximum load.');
  await expect(panel).not.toContainText(/Acceleration|Top speed/);
});
