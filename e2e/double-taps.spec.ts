import { expect, test, type APIRequestContext, type Page } from '@playwright/test';
import { kart } from '../lib/server/testing/stat-blocks';
import { BuilderPage } from './support/builder';
import { countAsSafari, doubleTap, type Hand } from './support/double-tap';
import { GaragePage, saveCar } from './support/garage';
import { buildWarband, button, enterRoll, PHONE, startGame, visit } from './support/table';

const MULE =
  'Mule -- Luxury, standard chassis, heavy suspension, large power plant, 4 PR tires, driver, MG front. Armor: F20, R15, L8, B20, T10, U10.';

async function sheetOf(request: APIRequestContext, text: string): Promise<string> {
  return (await (await request.post('/api/v1/sheets', { data: { text } })).json()).id;
}

async function startPlaying(page: Page, request: APIRequestContext): Promise<void> {
  await page.goto(`/v/${await sheetOf(request, MULE)}/play`);
  await enterRoll(page, 'Starting speed', 20);
  await enterRoll(page, 'Reflex roll', 3);
}

async function openScorePad(page: Page, request: APIRequestContext): Promise<void> {
  const { id, refereeUrl } = await (await request.post('/api/v1/events', { data: { name: 'Taps' } })).json();
  for (const player of ['Ann', 'Bob', 'Cy']) {
    await expect(
      await request.post(`/api/v1/events/${id}/entries`, { data: { player, firepower: 'weapons', text: kart() } }),
    ).toBeOK();
  }
  await page.goto(refereeUrl);
  await page.getByRole('tab', { name: 'Score' }).click();
}

for (const hand of ['mouse', 'finger', 'iOS finger'] satisfies Hand[]) {
  test.describe(`a double tap by ${hand}`, () => {
    // One column, where each control has the next of its kind straight below it.
    test.use(hand === 'mouse' ? { viewport: PHONE.viewport } : PHONE);
    if (hand === 'iOS finger') test.beforeEach(({ page }) => countAsSafari(page));

    test('in the garage makes one copy, and deletes one design', async ({ page }) => {
      await saveCar(page, 'Mule');
      const garage = await GaragePage.open(page);
      await doubleTap(garage.button('Duplicate Mule'), hand);
      await expect(garage.names).toHaveCount(2);
      await doubleTap(button(page, /^Delete Mule/).first(), hand);
      await expect(garage.names).toHaveText(['Mule']);
    });

    test('in the builder removes one weapon, and steps a number twice', async ({ page, request }) => {
      const id = await sheetOf(request, MULE.replace('MG front', 'MG front, MG left, MG right'));
      const builder = await BuilderPage.open(page, `?from=${id}`);
      const removers = button(builder.form, /^Remove .*Machine Gun/i);
      await expect(removers).toHaveCount(3);
      await doubleTap(removers.first(), hand);
      await expect(removers).toHaveCount(2);
      await doubleTap(button(page, 'Increase Front plastic armor'), hand);
      await expect(builder.number('Front plastic armor')).toHaveValue('22');
    });

    test('in the findings applies one fix', async ({ page, request }) => {
      await page.setViewportSize({ width: 1440, height: 900 });
      const id = await sheetOf(request, MULE.replace('MG front', 'LMG front, HMG left, flechette gun right'));
      const builder = await BuilderPage.open(page, `?from=${id}`);
      await builder.chooseRules('Books', 'Classic');
      const findings = page.locator('[data-rule][data-severity=error]').filter({ hasText: /(Machine|Flechette) Gun/i });
      await expect(findings).toHaveCount(3);
      await doubleTap(findings.locator('[data-fix]').first(), hand);
      await expect(findings).toHaveCount(2);
    });

    test('leaves open the dialog that it opens', async ({ page }) => {
      await saveCar(page, 'Mule');
      await doubleTap((await GaragePage.open(page)).button('Rename Mule'), hand);
      await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
    });

    test('in the checker saves one copy', async ({ page }) => {
      await visit(page, '/check');
      await page.getByRole('textbox', { name: 'Stat block' }).fill(MULE);
      await doubleTap(button(page, 'Save'), hand);
      await expect(page.getByText('Saved 1 design to the garage.')).toBeVisible();
      await expect((await GaragePage.open(page)).names).toHaveText(['Mule']);
    });

    test('in a warband adds one vehicle, and removes one', async ({ page }) => {
      await buildWarband(page, 'Rust Rats');
      const vehicles = page.getByRole('group', { name: /^Vehicle \d/ });
      await doubleTap(button(page, /^Bike or trike Type/), hand);
      await expect(vehicles).toHaveCount(3);
      await doubleTap(button(page, 'Remove Flea'), hand);
      await expect(vehicles).toHaveCount(2);
    });

    test('in the tracker keeps the game, and undoes one step', async ({ page }) => {
      await startGame(page);
      await doubleTap(button(page, 'New game'), hand);
      await expect(button(page, 'Keep playing')).toBeVisible();
      await doubleTap(button(page, 'Undo'), hand);
      await expect(button(page, 'Start the game')).toBeEnabled();
    });

    test('on the live sheet fires one shot, and does not erase the game', async ({ page, request }) => {
      await startPlaying(page, request);
      await button(page, 'Fire').click();
      await doubleTap(button(page, /^Fire at it/), hand);
      await enterRoll(page, 'To hit: #1 Machine Gun', 2);
      await expect(button(page, /^#1 Machine Gun/)).toContainText('19 left');
      await button(page, 'Log').click();
      await doubleTap(button(page, 'New game'), hand, 0.75);
      await expect(button(page, /^Erase this game/)).toBeVisible();
    });

    test('on the score pad answers one question, and undoes one kill', async ({ page, request }) => {
      await openScorePad(page, request);
      const pad = page.getByRole('region', { name: 'Score pad' });
      await doubleTap(button(pad, 'Bob'), hand);
      await expect(pad.getByRole('heading')).toHaveText('Bob: what happened?');
      await button(pad, 'Mobility killed').click();
      await doubleTap(button(pad, 'Ann'), hand);
      await expect(pad.getByRole('heading')).toHaveText('Who did it happen to?');
      for (const name of ['Cy', 'Mobility killed', 'Ann']) await button(pad, name).click();
      await expect(button(page, /^Undo line/)).toHaveCount(2);
      await doubleTap(button(pad, 'Undo the last line'), hand);
      await expect(button(page, /^Restore line/)).toHaveCount(1);
    });

    test('on a label ticks its box once', async ({ page }) => {
      await visit(page, '/table');
      await doubleTap(page.getByText('Sloped armor', { exact: true }), hand);
      await expect(page.getByLabel('Sloped armor')).toBeChecked();
    });
  });
}

test('keys and single clicks repeat at any speed, and a double click still selects a word', async ({ page }) => {
  await buildWarband(page, 'Rust Rats');
  const add = button(page, /^Bike or trike Type/);
  for (let round = 0; round < 2; round++) await add.click();
  for (let round = 0; round < 2; round++) await add.press('Enter');
  await expect(page.getByRole('group', { name: /^Vehicle \d/ })).toHaveCount(6);

  await page.getByRole('textbox', { name: 'Warband name' }).dblclick({ position: { x: 20, y: 20 } });
  await page.keyboard.type('Road');
  await expect(page.getByRole('textbox', { name: 'Warband name' })).toHaveValue('Road Rats');
  await page.getByRole('heading', { name: 'Add a vehicle' }).dblclick({ position: { x: 8, y: 10 } });
  expect(await page.evaluate(() => String(getSelection()))).toMatch(/^add ?$/i);
});
