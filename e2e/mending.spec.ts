import { wren, workbookOf } from '@/lib/testing/reading';
import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { BuilderPage } from './support/builder';

const box = (page: Page) => page.getByRole('textbox', { name: 'Stat block' });
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const expectVerdict = (page: Page, verdict: string) =>
  expect(page.locator('[data-verdict]').first()).toHaveAttribute('data-verdict', verdict);

const MAIL = `From: Ada <ada@example.com>
Subject: our three for Saturday

Hi Bo,

${wren('MG front and another', 'Wren')}

${wren('2 zap cannons left, fuzzy dice', 'Lark')}

${wren('rokket launcher front', 'Swift').replace('Luxury', 'Luxery')}

Cheers,
Ada`;

test('a messy e-mail is mended by clicks alone, and its three cars are saved, checked and shared', async ({ page }) => {
  await page.goto('/check');
  await new BuilderPage(page).chooseRules('Format', 'AVRO duel');
  await box(page).fill(MAIL);
  await expect(page.getByText('2 vehicles: 2 incomplete.')).toBeVisible();
  await press(page, 'Did you mean “Luxury”?');

  await press(page, 'MG front and another');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await press(page, '“MG front and another MG back”');

  await press(page, 'Lark');
  await press(page, '2 zap cannons left');
  await press(page, '2 × Machine Gun left Weapon');
  await press(page, 'fuzzy dice');
  await press(page, 'Not equipment');

  await press(page, 'Swift');
  await press(page, 'Did you mean “rocket launcher front”?');
  await press(page, 'Undo the mend');
  await expect(box(page)).toHaveValue(/rokket/);
  await press(page, 'Did you mean “rocket launcher front”?');
  await expect(page.getByText('3 vehicles: 3 legal.')).toBeVisible();

  await press(page, 'Save all to garage');
  await expect(page.getByText('Saved 3 designs to the garage.')).toBeVisible();
  await press(page, 'Save all to garage');
  await expect(page.getByText('They are all in the garage already.')).toBeVisible();

  const links = [];
  for (const name of ['Wren', 'Lark', 'Swift']) {
    await press(page, name);
    await press(page, 'Share');
    await press(page, 'Make a link');
    links.push(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
    await page.keyboard.press('Escape');
  }
  for (const [at, cost] of ['$11,400', '$11,400', '$9,750'].entries()) {
    await page.goto(links[at]);
    await expect(page.locator('[data-verdict]')).toHaveText(/^Legal AVRO/);
    await expect(page.getByRole('row', { name: `Total ${cost}` })).toBeVisible();
  }
  await page.goto('/garage');
  await expect(page.locator('li h2')).toHaveText(['Wren', 'Lark', 'Swift']);
});

test('pointing at a span lights its lines in the ledger, and the other way round', async ({ page }) => {
  await page.goto('/check');
  await box(page).fill(wren('RL back'));
  await page.locator('[data-standing]', { hasText: 'RL back' }).hover();
  await expect(page.locator('tr[data-lit]')).toHaveText([/^Rocket Launcher, back/, /^RL: 10 shots/]);
  await page.getByRole('row', { name: /^Heavy suspension/ }).hover();
  await expect(page.locator('span[data-lit]')).toHaveText('hvy. suspension');
});

test('an option is a row of its own, with its misprint, and opens in the builder', async ({ page }) => {
  await page.goto('/check');
  await box(page).fill(`${wren('MG front')}\nOption I: replace the MG with an RL; $9,000.`);
  await expect(page.getByRole('row', { name: /^Wren Option I/ })).toContainText('Printed otherwise: cost $9,000');
  await press(page, 'Wren Option I');
  await press(page, 'Open in builder');
  await expect(page.locator('[data-total="Cost"] strong')).toHaveText('$9,750');
});

test('the garage takes a workbook of forty cars, and names the boat that it leaves out', async ({ page }) => {
  const row = (name: string, body = 'Luxury') => [
    name,
    body,
    'Heavy',
    'Heavy',
    'Large',
    '4 PR',
    'MG front',
    'F20 R9 L9 B9 T0 U0',
  ];
  const cars = Array.from({ length: 40 }, (_, index) => row(`Car ${index + 1}`));
  const rows = [
    ['Name', 'Body', 'Chassis', 'Suspension', 'Plant', 'Tires', 'Weapons', 'Armor'],
    ...cars,
    row('Minnow', 'Speedboat'),
  ];
  await page.goto('/garage');
  await expect(page.getByText('No designs here yet')).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'club.xlsx', mimeType: '', buffer: Buffer.from(await workbookOf(rows)) });
  await expect(page.getByText(/Saved 40 designs.*Minnow is a boat/)).toBeVisible();
});

test('a player mends an entry on the page, and confirms a total that differs', async ({ page, request }) => {
  const { url } = await (await request.post('/api/v1/events', { data: { name: 'Saturday', division: 15 } })).json();
  await page.goto(url);
  await page.getByLabel('Your name').fill('Ann');
  await box(page).fill(`${wren('rokket launcher front')} $9,000.`);
  await expectVerdict(page, 'incomplete');
  await press(page, 'Did you mean “rocket launcher front”?');
  await expectVerdict(page, 'legal');
  await press(page, 'Enter');
  await expect(page.getByText('Its printed totals differ from ours')).toBeVisible();
  await page.getByLabel('This is my vehicle as read here').check();
  await press(page, 'Enter');
  await expect(page.getByText('Accepted')).toBeVisible();
});

test('an incomplete vehicle stays so in the builder, from an entry form or a self-contained link', async ({
  page,
  request,
}) => {
  const { url } = await (await request.post('/api/v1/events', { data: { name: 'Saturday' } })).json();
  await page.goto(url);
  await box(page).fill(wren('MG front and another'));
  await press(page, 'Mend it in the builder');
  await expect(page.getByRole('region', { name: 'To settle' })).toContainText('MG front and another');
  await expectVerdict(page, 'incomplete');

  await press(page, 'Share');
  await page.goto(await page.getByRole('textbox', { name: 'Self-contained address' }).inputValue());
  await expectVerdict(page, 'incomplete');
  await page.getByRole('link', { name: 'Open a copy in the builder' }).click();
  await expect(page.getByRole('region', { name: 'To settle' })).toBeVisible();
});
