import { expect, test } from '@playwright/test';
import { answer, button, enterRoll, expectNoSidewaysScroll, field, PHONE, visit } from './support/table';

test.use(PHONE);

test('AVRO’s calculators answer, refuse an impossible speed, and outlast a reload', async ({ page }) => {
  await visit(page, '/table');
  const riders = page.getByRole('region', { name: 'Roof riders' });
  await field(riders, 'Speed, mph').fill('50');
  for (const name of ['Sloped armor', 'One hand only', 'Breached']) await riders.getByLabel(name).check();
  await expect(answer(page, 'To stay on')).toContainText(/9 or more on 2d6.*27\.8%/);
  await field(riders, 'Speed, mph').fill('999');
  await expect(riders.getByRole('alert')).toHaveText('Enter a whole number from 0 to 300.');
  await expectNoSidewaysScroll(page);

  await field(page, 'Gallons to add').fill('25');
  await field(page, 'Items that hit together').fill('9');
  await field(page, 'Damage done').fill('12');
  await page.reload();
  await expect(answer(page, 'To stay on')).toContainText('9 or more');
  await expect(answer(page, 'Time stopped')).toContainText('3 seconds, 3 phases');
  await expect(answer(page, 'To put the fire out')).toContainText('1–5 on 1d6');
  await expect(answer(page, 'The rammer takes')).toContainText('25 points');

  await riders.getByRole('link').click();
  await expect(page.locator(':target')).toContainText('Throwing Pedestrians off Car Roofs');
});

test('Dark Future: the dial, the weather, getting stuck and the template', async ({ page, request }) => {
  await visit(page, '/table/dark-future');
  const dial = page.getByRole('slider', { name: 'Turn dial' });
  await dial.tap({ position: { x: 200, y: 225 } });
  await expect(answer(page, 'Safe speed')).toContainText('10 mph');
  await dial.press('PageDown');
  await expect(field(page, 'Turn, degrees')).toHaveValue('80');
  await field(page, 'Turn, degrees').fill('91');
  await expect(page.getByText('Enter a whole number from 0 to 90.')).toBeVisible();
  await field(page, 'Turn, degrees').fill('30');
  await page.getByRole('radio', { name: 'Snow' }).check();

  await visit(page, page.url());
  await expect(page.getByRole('row', { name: /Snow/ }).getByRole('cell')).toHaveText(['35 mph', '20°', '-4']);
  await expect(answer(page, 'To speed up')).toContainText('Roll against 5 mph');
  await field(page, 'Speed, mph').fill('0');
  await expect(answer(page, 'Ending the turn')).toContainText('Stuck');
  await page.getByLabel('Help').selectOption('Rocket boosters');
  await expect(answer(page, 'Ending the turn')).toContainText('Freed');
  await expectNoSidewaysScroll(page);

  const pdf = await request.get(String(await page.getByRole('link', { name: 'A4 PDF' }).getAttribute('href')));
  expect((await pdf.body()).toString('latin1')).toContain('/MediaBox [0 0 595.28 841.89]');
});

test('Dark Future: sand shows no divisor until one is entered, and then answers', async ({ page }) => {
  await visit(page, '/table/dark-future');
  await page.getByRole('radio', { name: 'Sand' }).check();
  const divisor = page.getByLabel('Sand’s divisor');
  await expect(divisor).toHaveValue('');
  await expect(answer(page, 'Safe speed')).toContainText('–');
  for (const [typed, speed] of Object.entries({ '1': '55 mph', '2.5': '22 mph' })) {
    await divisor.fill(typed);
    await divisor.press('Enter');
    await expect(answer(page, 'Safe speed')).toContainText(speed);
  }
  await visit(page, page.url());
  await expect(page.getByText('Sand divides the safe speed by 2.5')).toBeVisible();
});

test('Gaslands: templates, arcs, and the Green Monster’s crew', async ({ page }) => {
  await visit(page, '/table/gaslands');
  await field(page, 'Gear').fill('3');
  await expect(answer(page, 'Templates to try')).toContainText('Try up to 2');
  await page.getByLabel('In person').check();
  await expect(answer(page, 'Templates to try')).toContainText('Choose it, use it');
  await expect(page.getByRole('img', { name: /°/ })).toHaveCount(3);

  await field(page, 'Gear when destroyed').fill('4');
  await field(page, 'Hits beyond its hull').fill('2');
  await page.getByLabel('It flipped').check();
  await expect(page.getByRole('definition')).toHaveText(['33.3%', 'above 4', '16.7%', 'equal 4', '50%', 'below 4']);
  await enterRoll(page, 'Driver’s roll', 7);
  await expect(page.getByText('Enter a whole number from 1 to 6.')).toBeVisible();
  await enterRoll(page, 'Driver’s roll', 4);
  await enterRoll(page, 'Crew’s roll', 3);

  await page.reload();
  await expect(answer(page, 'Driver')).toContainText(/Wounded.*medium template/);
  await expect(answer(page, 'Crew')).toContainText('Killed');
  await button(page, 'Clear the roll: Crew').click();
  await button(page, 'Roll 1d6').click();
  await expect(answer(page, 'Crew')).toContainText(/Rolled [1-6] against 4/);
  await expectNoSidewaysScroll(page);
});
