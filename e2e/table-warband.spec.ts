import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { pdfPages } from '../lib/testing/sheets';
import {
  answer,
  buildWarband,
  button,
  enterRoll,
  expectNoSidewaysScroll,
  PHONE,
  shareWarband,
  startGame,
} from './support/table';

test.use(PHONE);

async function move(page: Page, colour: string, vehicle: string, how: string): Promise<void> {
  await button(page, new RegExp(`^${colour} die`)).click();
  await button(page.getByRole('group', { name: `Move ${vehicle}` }), how).click();
}

test('the builder finds faults at their fields, fixes them, and loses nothing', async ({ page }) => {
  await buildWarband(page, 'Rust Rats');
  const bike = page.getByRole('group', { name: 'Vehicle 2' });
  await bike.getByLabel('Armament').selectOption('Rocket launcher');
  await expect(bike.getByRole('alert')).toContainText('type 1 carries handguns only');
  await expect(button(page, 'Share')).toBeDisabled();
  await expect(page.getByText('Saved in your garage')).toBeVisible();
  await expectNoSidewaysScroll(page);

  await page.reload();
  await expect(bike.getByRole('alert')).toBeVisible();
  await button(page, 'Give it handguns').click();
  await expect(bike.getByRole('alert')).toBeHidden();
  await button(page, 'Remove Boss').click();
  await expect(page.locator('[data-rule=war-chief]')).toContainText('has none');
  await page.getByLabel('War chief').check();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'legal');
  await expect(page.getByRole('group', { name: 'Vehicle 1' }).getByLabel('Name')).toHaveValue('Flea');
});

test('a shared roster prints, and goes in a backup with the key that deletes it', async ({ page, browser }) => {
  await buildWarband(page, '<b>Rust</b> Rats');
  const url = await shareWarband(page);
  await page.goto('/garage');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);

  const other = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await other.goto(url, { waitUntil: 'networkidle' });
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('<b>Rust</b> Rats');
  await expect(button(other, 'Delete this warband')).toBeHidden();
  await expectNoSidewaysScroll(other);
  expect(pdfPages(await other.pdf())).toEqual([expect.stringMatching(/Boss[^]*Machine guns[^]*Flea/)]);

  await other.goto(new URL('/garage', url).href);
  await expect(button(other, 'Import')).toBeEnabled();
  const buffer = readFileSync(await download.path());
  await other.getByLabel('Backup file').setInputFiles({ name: 'garage.json', mimeType: 'application/json', buffer });
  await expect(other.getByRole('region', { name: 'Furious Geoff warbands' })).toContainText('2 vehicles');
  await other.goto(url);
  await button(other, 'Delete this warband').click();
  await button(other, 'Delete for good').click();
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('This warband was deleted');
  expect((await page.goto(url))?.status()).toBe(410);
  await other.close();
});

test('a warband is built, shared and played for a turn', async ({ page }) => {
  await buildWarband(page, 'Rust Rats');
  const url = await shareWarband(page);
  await page.goto('/table/furious-geoff');
  await expect(page.getByRole('link', { name: 'Rust Rats' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'Track a game' }).click();
  await button(page, 'Add Rust Rats').click();
  await page.getByLabel('Link to a warband').fill(url);
  await button(page, 'Add by link').click();
  await button(page, 'Start the game').click();
  const vehicle = (name: string) => page.getByRole('listitem', { name });

  await move(page, 'Blue', 'Flea', 'Stressful');
  await expect(button(page, /^Ram with Flea.*bikes and trikes.*Rule: Ramming/)).toBeDisabled();
  await move(page, 'Red', 'Boss', 'Move');
  await button(page, 'Ram with Boss (Red)').click();
  await expect(answer(page, 'Rammer needs')).toContainText(/6\+.*50% to do 1 damage/);
  await enterRoll(page, 'Rammer’s roll', 6);
  await enterRoll(page, 'Target’s roll', 7);
  await expect(vehicle('Boss (Blue)').getByRole('img', { name: '5 of 6 structure points' })).toBeVisible();
  await move(page, 'Red', 'Flea', 'Move');
  await button(page, 'Draw for us').click();
  await button(page, 'Stay').click();
  await button(page, 'On to the tokens').click();

  for (const use of ['Focus', 'Evade', 'Save']) await button(vehicle('Boss (Red)'), use).click();
  await expect(page.getByText(/only two tokens.*Rule: War chief tokens/)).toBeInViewport();
  await button(page, 'On to shooting').click();

  await expect(page.getByText(/Flea \(Blue\) is stressed.*Rule: Stress/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Shooting order' })).toHaveText(/1 Boss.*2 Boss.*2 Flea/);
  await button(page, 'Hold fire').click();
  // Focus, range band 1 and a stationary target make 2. The chief saves 3 in 10, so each shot tells 63 times in 100.
  await expect(answer(page, 'To hit')).toContainText(/2\+ on each of 2 d10s.*2 damage 39\.7%/);
  await enterRoll(page, 'Shot 1 of 2', 2);
  await page.reload();
  await enterRoll(page, 'Shot 2 of 2', 10);
  await expectNoSidewaysScroll(page);
  await enterRoll(page, 'Save 1 of 2', 8);
  await enterRoll(page, 'Save 2 of 2', 7);
  await expect(answer(page, 'Last step')).toContainText('2 hits, 1 saved');
  await button(page, 'Hold fire').click();
  await button(page, 'Hold fire').click();
  await button(page, /^End the turn/).click();

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Turn 2: movement' })).toBeVisible();
  await expect(vehicle('Boss (Blue)').getByRole('img', { name: '4 of 6 structure points' })).toBeVisible();
  await expect(vehicle('Flea (Blue)')).toContainText('Stressed');
  await expect(vehicle('Boss (Red)')).not.toContainText('Evade');
  await button(page, 'Undo').click();
  await expect(vehicle('Boss (Red)')).toContainText('Evade');
});

test('Play brings its warband once, and waits for a game that is under way', async ({ page }) => {
  const joined = button(page, /^Remove .*Rust Rats/);
  await buildWarband(page, 'Rust Rats');
  const builder = page.url();
  const url = await shareWarband(page);
  for (let tries = 0; tries < 2; tries += 1) {
    await page.goto(builder);
    await button(page, 'Play').click();
    await expect(page).toHaveURL(/game$/);
    await expect(joined).toHaveCount(1);
  }
  await button(page, 'Add Rust Rats').click();
  await button(page, 'Start the game').click();

  await page.goto(url);
  await page.getByRole('main').getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByText('A game is under way. To play with Rust Rats')).toBeVisible();
  await button(page, 'New game').click();
  await button(page, 'End this game').click();
  await expect(joined).toHaveCount(1);
  await joined.click();
  await page.reload({ waitUntil: 'networkidle' });
  await expect(page.getByText('Add two or more warbands')).toBeVisible();
  await expect(joined).toHaveCount(0);
});

test('dice half entered are dealt neither after an undo nor in the next game', async ({ page }) => {
  const beginRam = async (): Promise<void> => {
    await button(page, 'Ram with Boss (Red)').click();
    await enterRoll(page, 'Rammer’s roll', 6);
    await expect(page.getByText('The rammer rolled 6.')).toBeVisible();
  };
  await startGame(page);
  await move(page, 'Red', 'Boss', 'Move');
  await beginRam();
  await button(page, 'Undo').click();
  await button(page.getByRole('group', { name: 'Move Boss' }), 'Move').click();
  await beginRam();

  await button(page, 'New game').click();
  await button(page, 'End this game').click();
  await button(page, 'Add Rust Rats').click();
  await page.reload();
  await button(page, 'Add Rust Rats').click();
  await button(page, 'Start the game').click();
  await move(page, 'Red', 'Boss', 'Move');
  await expect(button(page, 'Ram with Boss (Red)')).toBeVisible();
  await expect(page.getByText('The rammer rolled')).toBeHidden();
});
