import { expect, test } from '@playwright/test';
import { BuilderPage } from './support/builder';

const RULES = '?rules=pyramid';

test('builds a tractor with a semi-trailer, shares it and prints it', async ({ page, request }) => {
  const builder = await BuilderPage.open(page, RULES);
  await builder.name.fill('Night Freight');
  await builder.pick('Body', 'standard cabover');
  await expect(builder.form.getByRole('button', { name: /^Power plant: Regular Truck/ })).toBeVisible();
  await expect(builder.form.getByRole('button', { name: /^Suspension/ })).toHaveCount(0);
  await builder.expectLegal();

  await builder.pick('Add a trailer', "40' van");
  const trailer = builder.group('Semi-trailer');
  await expect(trailer.getByRole('group', { name: 'Standard Kingpin' })).toBeVisible();
  await expect(trailer.getByRole('button', { name: /^(Power plant|Add a driver)/ })).toHaveCount(0);
  await expect(trailer.getByRole('spinbutton', { name: /plastic armor$/ })).toHaveCount(10);
  await builder.setArmor({ 'Left front': 20, 'Left back': 15, 'Top back': 10 }, trailer);
  await builder.pick('Add a weapon: left back', 'MG', trailer);
  // A third of the van's 80 spaces, for each half.
  await expect(trailer).toContainText('1 of 26 spaces');
  await builder.pick('Add a turret or mount', 'two-space turret', trailer);
  await builder.pick('Add a turret or mount', 'two-space turret', trailer);
  await expect(trailer.getByRole('combobox', { name: 'Mount side' }).last()).toHaveValue('top:back');
  await builder.expectTotals({ Accel: '2.5', HC: '1' });
  await builder.expectLegal();
  await expect(page.getByRole('button', { name: 'Fifth wheel', exact: true })).toBeVisible();

  await page.getByRole('combobox', { name: 'Unit in the diagram' }).selectOption('Semi-trailer');
  await expect(page.getByRole('button', { name: 'Fifth wheel', exact: true })).toBeHidden();

  await page.locator('[data-total=Towing]').click();
  // At its rating, a truck does 200 × L ÷ 2L.
  await expect(builder.dialog).toContainText('With the trailer, loadedaccel 2.5, 100 mph');
  await page.keyboard.press('Escape');

  const link = await builder.share();
  await page.goto(link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Night Freight');
  await expect(page.getByRole('region', { name: 'Towing' })).toContainText('Without a trailer, empty');
  await expect(page.getByRole('main')).toContainText('LF20, LB15');
  const pdf = await (await request.get(`${link}/sheet.pdf`)).body();
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test('a trailer brings its hitch, which it must not outweigh', async ({ page }) => {
  const builder = await BuilderPage.open(page, RULES);
  await builder.search('Body', '');
  await expect(builder.dialog.getByRole('option', { name: /Tractor|Trailer|Bus/ })).toHaveCount(0);
  await page.keyboard.press('Escape');

  await builder.search('Add a trailer', "15' van trailer");
  await expect(builder.dialog.getByRole('option').first()).toContainText('With the Heavy Hitch');
  await page.keyboard.press('Enter');
  await expect(builder.group('Heavy Hitch')).toBeVisible();
  await expect(builder.finding('hitch')).toBeHidden();
  await builder.press('Remove Heavy Hitch');
  await builder.pick('Add an accessory', 'light hitch');
  await expect(builder.finding('hitch')).toContainText('more than the hitch takes');
  await expect(page.locator('[data-flagged-unit]')).toHaveCount(1);
  await builder.press('Remove the car trailer');
  await builder.expectLegal();
});

test('a ten-wheeler brings a carrier, and a trailer alone has no performance', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 780 });
  const builder = await BuilderPage.open(page, RULES);
  await builder.pick('Body', 'cabover ten-wheeler');
  await builder.pick('Body', 'flatbed', builder.group('Carrier'));
  await builder.setArmor({ Bed: 5 }, builder.group('Carrier'));
  await builder.expectLegal();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await builder.press('Remove the carrier');
  await builder.pick('Body', "40' van semi");
  await builder.expectTotals({ Accel: '–', 'Top speed': '–', HC: '–' });
  await expect(builder.form.getByRole('radio', { name: '8 wheels' })).toBeChecked();
});
