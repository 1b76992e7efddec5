import { expect, test } from '@playwright/test';
import { kart } from '../lib/server/testing/stat-blocks';
import { GaragePage, saveCar } from './support/garage';
import { answer, button, expectNoSidewaysScroll, field, PHONE, visit } from './support/table';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the rulebook’s shot, ram and tree need no sheet, and outlast a reload', async ({ page }) => {
    await visit(page, '/table');
    const shot = page.getByRole('region', { name: 'To hit' });
    await shot.getByLabel('Computer').selectOption('Targeting Computer');
    await shot.getByLabel('Kind of target').selectOption('Cycle');
    await field(shot, 'Range').fill('0.5');
    await button(shot.getByRole('group', { name: 'Its side that you fire at' }), 'Left').click();
    await shot.getByText(/^More/).click();
    await shot.getByLabel('Aim at').selectOption('Tire');
    await shot.getByLabel('Visibility').selectOption('dark');

    const ram = page.getByRole('region', { name: 'Ram', exact: true });
    const rammer = ram.getByRole('group', { name: /^The (rammer|vehicle)/ });
    await rammer.getByLabel('Weight').selectOption('2,001–4,000 lb');
    await field(ram, 'Total of the ram dice').fill('19');
    await expect(ram.getByRole('alert')).toHaveText('3 dice total from 3 to 18.');
    await field(ram, 'Total of the ram dice').fill('14');
    await visit(page, '/table');
    await expect(answer(shot, 'To hit')).toContainText(/needs 10.*16\.7%/);
    await expect(answer(ram, 'Damage')).toContainText('Gives 9, takes 14');
    await expectNoSidewaysScroll(page);

    await ram.getByLabel('A wall or tree').check();
    await ram.getByLabel('The obstacle can break').check();
    await field(rammer, 'Speed').fill('80');
    await expect(answer(ram, 'Mean damage')).toContainText('roll 11d');
    await field(ram, 'Total of the ram dice').fill('41');
    await expect(answer(ram, 'Damage')).toContainText(/Gives 20, takes 20.*It breaks/);
  });
});

test('two designs are compared in a fight, at a range of one’s choosing', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  for (const name of ['A', 'B']) await saveCar(page, name);
  const garage = await GaragePage.open(page);
  for (const name of ['A', 'B']) await garage.tick(name).check();
  await garage.button('Compare').click();
  await page.getByRole('radio', { name: 'In a fight' }).check();
  const pair = page.getByRole('region', { name: 'A against B' });
  await expect(pair.getByRole('row', { name: /^(Front|Right|Left|Back) / })).toHaveCount(4);
  await expect(page.getByRole('row', { name: /^(Head-on|T-bone) [468]0 mph/ })).toHaveCount(12);
  // At 40" the range takes off 10, which two dice cannot make up.
  await field(page, 'Range, inches').fill('40');
  await expect(pair).toContainText('cannot breach any side');
  await expectNoSidewaysScroll(page);
});

test('the built server gives odds', async ({ request }) => {
  const data = { attacker: { text: kart() }, target: { text: kart() }, speed: 20, targetSpeed: 20 };
  const shot = await request.post('/api/v1/odds/shot', { data: { ...data, range: 2, arc: 'front', side: 'left' } });
  expect(await shot.json()).toMatchObject({ shots: [{ needs: 8 }] });
  const ram = await request.post('/api/v1/odds/ram', { data: { ...data, kind: 'head-on', roll: 14 } });
  expect(await ram.json()).toMatchObject({ given: 9, taken: 9 });
});
