import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

/** The error is in the list and at its field, and the named fix clears both. */
async function expectFixToClear(builder: BuilderPage, rule: string, words: string, fix: RegExp): Promise<void> {
  await expect(builder.finding(rule)).toContainText(words);
  await expect(builder.form).toContainText(words);
  await builder.finding(rule).getByRole('button', { name: fix }).first().click();
  await expect(builder.finding(rule)).toHaveCount(0);
  await expect(builder.form).not.toContainText(words);
}

test('HC is capped at twice its base', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.pick('Suspension', 'light');
  await builder.pick('Modify all tires', 'radial');
  await builder.pick('Add an accessory', 'active suspension');
  await builder.finding('hc-cap').getByRole('button', { name: 'Go to the field' }).click();
  await expect(page.getByRole('button', { name: 'Suspension: Light' })).toBeFocused();
  await expectFixToClear(builder, 'hc-cap', 'would lift HC to 3', /^Improved suspension \+\$600/);
  await builder.expectTotals({ HC: '4' });
  await builder.expectLegal();
});

test('Heavy Airfoil Suspension costs eight times the body, gives HC 4, and makes airfoils free', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.pick('Suspension', 'heavy airfoil');
  // The $7,160 car, less $900 of heavy suspension, plus 8 × $600.
  await builder.expectTotals({ Cost: '$11,060', Weight: '3,890', HC: '4' });
  await builder.pick('Add an accessory', 'spoiler');
  await builder.pick('Add an accessory', 'airdam');
  // Each still weighs as 10 points of 8-lb armor.
  await builder.expectTotals({ Cost: '$11,060', Weight: '4,050' });
  await builder.expectLegal();
});

test('slicks go on one end or all round', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await page.getByRole('radio', { name: 'By wheel' }).check();
  await builder.pick('Modify front left tire', 'slick');
  await builder.pick('Modify back left tire', 'slick');
  await expectFixToClear(builder, 'slick-placement', 'Slicks are on 2 of 4 wheels', /^Slicks on the back pair/);
  await builder.expectLegal();
});

test('a spinal weapon that shares its side keeps to a third of the spaces', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.pick('Weapon', 'VMG');
  await builder.pick('Add a weapon: front', 'AC');
  await builder
    .group('Autocannon')
    .getByRole('button', { name: /^Ammo and fittings/ })
    .click();
  await page.getByRole('checkbox', { name: 'Spinal mount' }).check();
  await expectFixToClear(builder, 'spinal-one-third', '5 spaces against a limit of 4', /^Remove/);
  await builder.expectLegal();
});

test('a cycle has a windshell or a sidecar, not both', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.pick('Body', 'heavy cycle');
  await builder.pick('Add an accessory', 'windshell');
  await builder.pick('Add a sidecar', 'light sidecar');
  await expectFixToClear(builder, 'windshell-sidecar', 'both a windshell and a sidecar', /^Remove the windshell/);
  await expect(builder.group('Sidecar')).toBeVisible();
});
