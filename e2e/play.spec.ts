import { expect, test } from '@playwright/test';
import { encodeLink, linkPath } from '@/lib/design/link';

const MULE =
  'Mule -- Luxury, standard chassis, heavy suspension, large power plant, 4 PR tires, driver, MG front. Armor: F20, R15, L8, B20, T10, U10.';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test('two turns on a phone: a bend, a failed roll, a breach, an undo and a reload', async ({ page, request }, info) => {
  const { id } = await (await request.post('/api/v1/sheets', { data: { text: MULE } })).json();
  const press = (name: string | RegExp): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  const enter = async (label: string, value: number): Promise<void> => {
    await page.getByRole('textbox', { name: label, exact: true }).fill(String(value));
    await page.keyboard.press('Enter');
  };
  const shoot = (name: string): Promise<Buffer> => page.screenshot({ path: info.outputPath(`${name}.png`) });
  const status = page.getByRole('group', { name: 'Status' });
  const happened = page.getByRole('status', { name: 'What happened' });
  const plant = page.getByRole('listitem', { name: 'Large Power Plant' });

  await page.goto(`/v/${id}/play`);
  await enter('Starting speed', 62);
  await expect(page.getByText(/Enter a speed from 0 to [\d.]+ mph/)).toBeVisible();
  await enter('Starting speed', 60);
  await enter('Reflex roll', 7);
  await expect(page.getByText('Enter a whole number from 1 to 6.')).toBeVisible();
  await enter('Reflex roll', 3);
  await shoot('drive');

  // HC 3 less D6 is -3, which needs a 3 at 60 mph. The crash roll is +1 for speed, -1 for HC and +3 for D6.
  await press('90° bend D6 · 3+, 33% risk');
  await enter('Control roll', 2);
  await expect(page.getByText('Two dice +3: 60 mph +1, HC allowance -1, D6 +3.')).toBeVisible();
  await shoot('crash');
  await enter('Crash table 1', 2);
  await expect(happened).toContainText('Moderate skid');
  await press('End turn');
  await expect(status).toContainText('Status0');
  await expect(page.getByRole('group', { name: 'To hit' })).toContainText('-6this phase');

  await press('Damage');
  await press('Left');
  await enter('Points of damage', 12);
  await enter('Where inside', 1);
  await expect(happened).toContainText('Left armor takes 8: breached. Large Power Plant takes 4');
  await press('Undo');
  await expect(plant).toContainText('10 of 10');
  await enter('Where inside', 2);
  await enter('Control roll', 6);
  await press('End turn');
  // The hit on the plant starts a fire on 1 or 2.
  await enter('Fire', 3);

  await page.reload();
  await expect(page.getByRole('group', { name: 'Turn 3' })).toBeVisible();
  await press('Damage');
  await expect(plant).toContainText('6 of 10');
  await shoot('damage');
  await press('Corner');
  await expect(page.getByRole('list', { name: 'Ways round' }).getByRole('listitem')).toHaveCount(11);
  await shoot('corner');
  await press('Tools');
  await expect(page.getByRole('region', { name: 'Roof riders' })).toContainText('50 mph');
});

test('a self-contained link is played: linked guns, a tire, and rolls made for the player', async ({
  page,
  request,
}) => {
  const text = MULE.replace('MG front', '2 linked MGs front');
  const { vehicles } = await (await request.post('/api/v1/check', { data: { text } })).json();
  const press = (name: string | RegExp): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  const happened = page.getByRole('status', { name: 'What happened' });
  await page.goto(linkPath(encodeLink({ design: vehicles[0].design, rules: 'classic', division: null, unread: [] })));
  await page.getByRole('link', { name: 'Play' }).click();
  await page.getByRole('textbox', { name: 'Starting speed' }).fill('10');
  await page.keyboard.press('Enter');
  await press('Roll 1d6');

  await press('Damage');
  await press('A tire');
  await press('Back left tire');
  await page.getByRole('textbox', { name: 'Points of damage' }).fill('2');
  await page.keyboard.press('Enter');
  await expect(happened).toContainText('Back left tire takes 2: 7 left.');

  await press('Drive');
  await press(/^Debris/);
  await press('Roll 1d6');
  await press('Roll the rest for me');
  await expect(page.getByRole('button', { name: 'Next phase' })).toBeEnabled();

  await press('Fire');
  await press(/^Link: #1 and #2/);
  await press(/^Fire with no target/);
  await page.goto('/play');
  await page.getByRole('link', { name: 'Mule Turn 1, phase 1' }).click();
  await press('Fire');
  await expect(page.getByRole('button', { name: '#2 Machine Gun' })).toContainText('19 left · has fired');
});
