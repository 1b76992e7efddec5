import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { LiveSheetPage, luxury } from './support/play';
import { button, enterRoll, field, PHONE, visit } from './support/table';

test.use(PHONE);

test('a game stored by the first release is listed, opens where it stood, and plays on', async ({ page }) => {
  const { vehicle, game, sheet } = readFileSync('lib/testing/frozen/games-1.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find((stored) => stored.vehicle.design.name === 'Gnat');
  await visit(page, '/play');
  await page.evaluate(
    ([pin, log]) => {
      localStorage.setItem('scrutineer:game:design:gnat:vehicle', pin);
      localStorage.setItem('scrutineer:game:design:gnat', log);
    },
    [JSON.stringify({ ...vehicle, updatedAt: 1_790_000_000_000, revision: 0 }), JSON.stringify(game)] as const,
  );
  await page.reload();
  await page.getByRole('link', { name: `Gnat Turn ${sheet.turn}, phase ${sheet.phase}` }).click();

  const car = new LiveSheetPage(page);
  await expect(car.gauge('Mph')).toContainText(`Mph${sheet.speed}`);
  await expect(car.gauge('Status')).toContainText(`Status${sheet.status}`);
  await car.press('Corner');
  await expect(page.getByText(/^No corner can be taken/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Ways round' }).getByRole('listitem')).toHaveCount(0);

  await car.press('End turn');
  while (await car.gauge('Dice wanted').isVisible()) await button(page, /^Roll \dd6$/).press('Enter');
  await page.reload();
  await expect(car.gauge(`Turn ${sheet.turn + 1}`)).toBeVisible();
  await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0);
});

test('a game outlasts the deletion of its shared sheet', async ({ page, request }) => {
  const data = { text: luxury('Orphan', 'MG front') };
  const { id, deleteKey } = await (await request.post('/api/v1/sheets', { data })).json();
  const car = new LiveSheetPage(page);
  await page.goto(`/v/${id}/play`);
  await car.press('Corner');
  await expect(field(page, 'Status')).toHaveValue('3');
  await expect(page.getByRole('list', { name: 'Ways round' })).toContainText('100%');
  await car.press('Drive');
  await enterRoll(page, 'Starting speed', 20);
  await enterRoll(page, 'Reflex roll', 3);
  await expect(
    await request.delete(`/api/v1/sheets/${id}`, { headers: { authorization: `Bearer ${deleteKey}` } }),
  ).toBeOK();

  await page.reload();
  await expect(car.gauge('Mph')).toContainText('Mph20');
  await car.press('Log');
  await car.press('New game');
  await button(page, /^Erase this game/).press('Enter');
  await expect(page.getByRole('heading', { name: 'This sheet was deleted' })).toBeVisible();
});

test('Tools keeps what was entered, and a new game forgets the target', async ({ page, request }) => {
  const car = await LiveSheetPage.start(page, request, luxury('Magpie', 'MG front'), 20);
  await car.press('Tools');
  await car.fill('Items that hit together', 3);
  await car.fill('Collision speed, mph', 45);
  await car.press('Fire');
  await car.fill('Range', 17);
  await car.press('Tools');
  await expect(field(page, 'Collision speed, mph')).toHaveValue('45');
  await page.reload();
  await car.press('Tools');
  await expect(field(page, 'Items that hit together')).toHaveValue('3');

  await car.press('Log');
  await car.press('New game');
  await button(page, /^Erase this game/).press('Enter');
  await expect(page.getByLabel('Starting speed')).toBeVisible();
  await car.press('Fire');
  await expect(field(page, 'Range')).not.toHaveValue('17');
});
