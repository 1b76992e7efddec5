import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

// The default car costs $7,160 and weighs 3,890 lb, with a machine gun and 20 shots at $25 and 2.5 lb each.

test('loads a gun with a magazine, mixed and partial loads, and modified shots', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await page.getByRole('button', { name: /^Ammo and fittings/ }).click();
  await builder.pick('Add a magazine or fitting', 'extra magazine');
  // The magazine is $50 and 15 lb, and is filled with 20 more shots.
  await builder.expectTotals({ Cost: '$7,710', Weight: '3,955', Spaces: '9' });

  // Half the shots become high-density, at $50 and 5 lb each.
  await builder.pick('Add another load', 'HD');
  await builder.expectTotals({ Cost: '$8,210', Weight: '4,005' });
  await builder.number('Shots', builder.group('load 2')).fill('10');
  await builder.pick('Modify these shots', 'tracer', builder.group('load 1'));
  await builder.expectTotals({ Cost: '$7,710', Weight: '3,955' });
  await expect(builder.form).toContainText('30 of 40 loaded');
  await builder.expectLegal();

  await builder.expectSaved();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Ammo and fittings: 20 .*Tracer.*, 10 High-Density/ })).toBeVisible();
});

test('builds a six-wheeled van with a cupola gunner and side pods', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.pick('Body', 'van');
  await builder.pick('Chassis', 'extra-heavy');
  await builder.pick('Power plant', 'super power plant');
  await builder.form.getByText('6 wheels', { exact: true }).click();
  await builder.pick('Add a turret or mount', 'cupola');
  await builder.press('Seat a gunner in the cupola');
  await builder.pick('Add a weapon: Three-Space Cupola', 'MG');
  await builder.pick('Add a turret or mount', 'one-space external pod');

  await expect(builder.group('Gunner').getByRole('combobox', { name: 'Seat' })).not.toHaveValue('');
  await expect(builder.group('Three-Space Cupola')).toContainText('3 of 3 spaces');
  await expect(builder.group('One-Space External Weapon Pod')).toHaveCount(2);
  // $1,000 body + 1,000 chassis + 1,500 suspension + 3,000 plant + 100 six wheels + 600 tires + 3,500 cupola + 3,000 MGs
  // + 1,000 pods + 3,300 armor. Pounds: 2,000 + 1,100 + 240 tires + 300 crew + 400 + 400 + 300 + 1,540.
  await builder.expectTotals({ Cost: '$18,000', Weight: '6,280' });
  await builder.expectLegal();
});

test('the address chooses rules and division, and an overspend shows at the division', async ({ page }) => {
  const builder = await BuilderPage.open(page, '?rules=avro-duel&division=5');
  const division = page.getByRole('combobox', { name: 'Division' });
  await expect(builder.verdict).toContainText('AVRO duel, Division 5');
  await expect(division).toHaveValue('5');
  await expect(page.locator('[data-field="division"]')).toContainText('$2,160 over budget');
  await expect(page.locator('[data-total="Cost"]')).toContainText('$2,160 over');
  await expect(builder.form).not.toContainText('over budget');
  await builder.finding('over-budget').getByRole('button', { name: 'Go to the field' }).click();
  await expect(division).toBeFocused();

  await BuilderPage.open(page, '?rules=hopscotch');
  await expect(page.getByRole('main')).toContainText(/hopscotch.*Here is a new car instead/);
});

test('offers Combat Garage’s figure only with a disputed part', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const choice = page.getByRole('checkbox', { name: /^Use Combat Garage’s figure/ });
  await expect(choice).toHaveCount(0);
  await builder.pick('Add a weapon: back', 'PDG');
  await expect(builder.group('Sources')).toContainText('Point-Defense Grenade: $150 in Combat Garage, $100 otherwise.');
  await builder.expectTotals({ Cost: '$7,260' });
  await choice.click();
  await builder.expectTotals({ Cost: '$7,310' });
});

test('the arrow keys move a weapon from place to place', async ({ page }) => {
  await BuilderPage.open(page);
  const place = page.getByRole('combobox', { name: 'Place' });
  await place.focus();
  for (const side of ['right', 'left']) {
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('heading', { name: side, exact: true })).toBeVisible();
    await expect(place).toBeFocused();
  }
});
