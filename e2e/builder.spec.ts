import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

test('builds the Killer Kart, shares it, and opens the link elsewhere', async ({ page, browser }) => {
  const builder = await BuilderPage.open(page);
  await builder.expectLegal();
  await builder.name.fill('Killer Kart');
  await builder.pick('Body', 'subcompact');
  // What the default car already has right is first changed or removed, so that the form makes every choice.
  await builder.pick('Chassis', 'light');
  await builder.pick('Suspension', 'light');
  await builder.pick('Type of all tires', 'solid');
  await builder.press('Remove Driver');
  await builder.press('Remove Machine Gun');
  await builder.expectTotals({ HC: '2' });

  await builder.pick('Chassis', 'standard');
  await builder.pick('Suspension', 'heavy');
  await builder.pick('Power plant', 'medium power plant');
  await builder.pick('Type of all tires', 'heavy-duty');
  await builder.press('Add a driver');
  await builder.pick('Add a weapon: front', 'MG');
  await builder.setArmor({ Front: 5, Right: 3, Left: 3, Back: 3, Top: 2, Underbody: 2 });
  await builder.expectTotals({ Cost: '$3,848', Weight: '2,300', HC: '4' });
  await builder.expectLegal();

  const link = await builder.share();
  await expect(builder.dialog).toContainText('opens only on this computer');
  const visitor = await (await browser.newContext()).newPage();
  await visitor.goto(link);
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Killer Kart');
  await expect(visitor.getByRole('main')).toContainText('$3,848');
  const copy = await BuilderPage.open(visitor, `?from=${link.split('/').at(-1)}`);
  await copy.expectTotals({ Cost: '$3,848', Weight: '2,300', HC: '4' });

  await builder.press('Delete link');
  await builder.press('Delete for good');
  await expect(builder.dialog).toContainText('is deleted, and opens nothing now');
  await visitor.reload();
  await expect(visitor.getByRole('main')).toContainText('This sheet was deleted');
  await visitor.context().close();
});

test('builds a cycle with a sidecar on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 780 });
  const builder = await BuilderPage.open(page);
  await builder.pick('Body', 'medium cycle');
  await builder.pick('Power plant', 'medium cycle');
  await builder.setArmor({ Front: 10, Back: 10 });
  await builder.pick('Add a sidecar', 'light sidecar');
  await builder.setArmor({ Right: 5 }, builder.group('Sidecar'));

  // Cycle: $300 + 600 suspension + 1,000 plant + 200 tires + 1,500 MG + 220 armor. Sidecar: $300 + 100 tire + 25 armor.
  // Cycle: 300 lb + 150 plant + 40 tires + 150 cyclist + 200 MG + 100 armor. Sidecar: 200 lb + 20 tire + 25 armor.
  await builder.expectTotals({ Cost: '$4,245', Weight: '1,185' });
  await builder.expectLegal();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('button', { name: /Diagram and findings/ }).click();
  await expect(builder.dialog.getByRole('tab', { name: 'Findings' })).toBeVisible();
});

test('builds a gas car with composite armor, a turret, special ammunition and component armor', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.chooseRules('Format', 'AVRO duel');
  await page.getByRole('combobox', { name: 'Division' }).selectOption('15');
  await builder.pick('Power plant', '200 cid');
  await page.getByRole('button', { name: /^Ammo and fittings/ }).click();
  await builder.pick('Ammunition', 'high-density');
  await builder.pick('Add a turret or mount', 'two-space turret');
  await builder.pick('Add a weapon: Two-Space Turret', 'MG');
  await builder.chooseArmor('Composite');
  await builder.setArmor({ Front: 30, Right: 20, Left: 20, Back: 25, Top: 5, Underbody: 10 });
  await builder.setArmor({ Front: 4, Right: 0, Left: 0, Back: 0, Top: 0, Underbody: 0 }, builder.form, 'metal');
  await builder.pick('Add component armor', 'component driver');

  // $600 body + 900 suspension + 5,500 engine + 225 tank + 400 tires + 2,000 and 1,500 MGs + 1,500 turret
  // + 1,760 plastic + 160 metal + 100 component armor. Pounds: 1,600 + 480 + 40 + 160 + 150 driver + 250 + 200 + 200 + 880 + 160 + 40.
  await builder.expectTotals({ Cost: '$14,645', Weight: '4,160', Spaces: '10' });
  await builder.expectLegal();
  await expect(builder.verdict).toContainText('AVRO duel, Division 15');

  // 4 gallons at 35 mpg fall short of the format's 150 miles.
  await builder.number('Gallons').press('ArrowDown');
  await expect(builder.finding('fuel-range')).toContainText('140');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a picker previews each option, says what it would break, and offers nothing from a pack that is off', async ({
  page,
}) => {
  const builder = await BuilderPage.open(page);
  const options = builder.dialog.getByRole('option');
  await builder.search('Power plant', 'small power plant');
  await expect(options.first()).toContainText('Cost -$1,500 Weight -400 lb Spaces -2');
  await expect(options.first()).toContainText('Accel 0');
  await expect(options.first().getByRole('img', { name: 'Error' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(builder.finding('underpowered')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Power plant: Small Power Plant' })).toBeFocused();

  await builder.chooseRules('Books', 'Classic');
  await builder.search('Power plant', 'cid');
  await expect(builder.dialog).toContainText('Nothing by that name is offered under Classic');
  await BuilderPage.open(page);
  await expect(builder.verdict).toContainText('Classic');
});
