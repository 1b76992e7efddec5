import { expect, test } from '@playwright/test';
import { LiveSheetPage, luxury } from './support/play';
import { answer, button, enterRoll, expectNoSidewaysScroll, field, PHONE } from './support/table';

test.use(PHONE);

test('two phones play three turns of fire both ways and a ram, with no sum by hand', async ({
  page,
  context,
  request,
}, info) => {
  test.slow();
  const anvil = await LiveSheetPage.start(page, request, luxury('Anvil', 'MG front'), 20);
  const hammer = await LiveSheetPage.start(await context.newPage(), request, luxury('Hammer', 'RL front'), 20);
  const both = [anvil, hammer];
  const fireAt = async (car: LiveSheetPage, range: number, needs: number, ...rolls: number[]): Promise<void> => {
    await car.press('Fire');
    await car.fill('Range', range);
    await expect(car.odds).toContainText(`needs ${needs} `);
    await car.press(/^Fire at it/);
    await car.typeRolls(...rolls);
  };
  // A hit is a hazard, whose penalty to hit runs on into the next turn.
  const nextTurn = async (phase: number): Promise<void> => {
    for (const car of both) {
      await car.press('End turn');
      for (let now = 1; now < phase; now += 1) await button(car.page, 'Next phase').press('Enter');
    }
  };

  // An MG hits on 7 and an RL on 8. A car's front is -1, and each full 4" is -1.
  await fireAt(anvil, 9, 10, 10, 4);
  await expect(anvil.telling).toContainText('Machine Gun hits your front: 4 damage.');
  await page.screenshot({ path: info.outputPath('hit.png') });
  await fireAt(hammer, 9, 11, 11, 5, 2);
  await expect(hammer.telling).toContainText('Rocket Launcher hits your front: 7 damage; strips 1 from metal.');
  await expect(button(hammer.page, /^Fire at it/)).toContainText('The driver has fired this turn.');
  await hammer.takeHit(4, 'Machine Gun');
  await anvil.takeHit(7, 'Rocket Launcher');
  await nextTurn(2);

  await page.reload();
  await anvil.press('Fire');
  await expect(field(page, 'Range')).toHaveValue('9');
  await expect(anvil.odds).toContainText('Sustained fire +1');
  await fireAt(anvil, 5, 8, 7);
  await expect(anvil.telling).toContainText('No hit.');
  await fireAt(hammer, 5, 9, 9, 3, 3);
  await anvil.takeHit(6, 'Rocket Launcher');
  await nextTurn(3);

  await anvil.press('Fire');
  await expect(anvil.odds).toContainText('needs 7 58.3% to hit');
  await page.screenshot({ path: info.outputPath('aim.png') });
  await expect(button(page, /^Fire at it/)).toBeInViewport({ ratio: 1 });
  await anvil.press(/^Fire at it/);
  await anvil.press('Roll it all for me');
  await expect(anvil.telling).toContainText(/No hit|hits your front: [1-6] damage/);
  const third = Number(/(\d) damage/.exec(await anvil.telling.innerText())?.[1] ?? 0);
  // Point blank is +4, yet a 2 always misses.
  await fireAt(hammer, 0.5, 3, 2);
  if (third > 0) await hammer.takeHit(third, 'Machine Gun');

  // Head-on at 20 mph each is three dice, and equal weights stop each other.
  await anvil.press('Ram');
  await anvil.select('Weight', '4,001–8,000 lb');
  await anvil.fill('Speed', 20);
  await expect(answer(page, 'Before the dice')).toContainText(
    '3d at 40 mphYou take 10.5 on average, and are left at 0 mph, with a D2 hazard.',
  );
  await page.screenshot({ path: info.outputPath('ram.png') });
  await anvil.press(/^Collide/);
  await anvil.typeRolls(10);
  await expect(anvil.telling).toContainText('Ram dice: 10. You take 10, are left at 0 mph, and face a D2 hazard.');
  await hammer.press('Ram');
  await hammer.press('I am rammed');
  await hammer.press(/^Collide/);
  await hammer.typeRolls(10);

  for (const car of both) {
    await expect(car.gauge('Mph')).toContainText('Mph0');
    await expectNoSidewaysScroll(car.page);
    await car.press('Damage');
  }
  await expect(anvil.part('Front armor')).toContainText(`${40 - 7 - 6 - 10} of 40`);
  await expect(hammer.part('Front armor')).toContainText(`${40 - 4 - third - 10} of 40`);
});

test('the best gunner is offered, a laser drains, and mines go on automatic', async ({ page, request }) => {
  const text = luxury('Porcupine', 'gunner with targeting computer, laser front, MD back');
  const car = await LiveSheetPage.start(page, request, text, 20);
  await car.press('Fire');
  await expect(button(page, 'Gunner')).toHaveAttribute('aria-pressed', 'true');
  // A laser hits on 6; the front of a car is -1, and the computer +1.
  await expect(car.odds).toContainText('needs 6 ');
  await car.press('On automatic');
  await expect(car.odds).toContainText('needs 7 ');
  const power = Number(/\d+/.exec(await page.getByText(/^Power for lasers/).innerText())?.[0]);
  await car.press(/^Fire on automatic/);
  await car.typeRolls(2);
  await expect(page.getByText(`Power for lasers: ${power - 2} units.`)).toBeVisible();

  await car.press(/^#2 Mine/);
  await car.press('Drop');
  await expect(car.happened).toContainText('9 left. Place its counter.');
  await car.press(/^Put #2 .* on automatic/);
  await expect(page.getByText(/^#2 .* on automatic$/)).toBeVisible();
  await expect(button(page, /^Take #2/)).toBeDisabled();
});

test('a named weapon brings its fire modifier, and counters are crossed', async ({ page, request }) => {
  const car = await LiveSheetPage.start(page, request, luxury('Moth', 'MG front'), 20);
  await car.takeHit(3, 'Flamethrower');
  await expect(page.getByText('Fire modifiers: 4')).toBeVisible();
  await car.press('Drive');
  await car.select('Dropped by', 'Paint Spray');
  await car.press('Cross it');
  await expect(page.getByText('Paint on the windows through turn 4')).toBeVisible();
  await car.select('Dropped by', 'Spikedropper');
  await car.press(/^Pass beside it/);
  await car.typeRolls(3);
  await expect(car.happened).toContainText('The tires miss the spikes.');
  await car.press('End turn');
  await enterRoll(page, 'Fire modifiers', 4);
  await expect(page.getByText('On fire', { exact: true })).toBeVisible();
});

test('a wall stops a car, which then backs away faster with a plus', async ({ page, request }) => {
  const car = await LiveSheetPage.start(page, request, luxury('Dunce', 'MG front'), 10);
  await car.press('Ram');
  await car.press('I hit a wall');
  await expect(answer(page, 'Before the dice')).toContainText('You are left at 0 mph, with a D1 hazard.');
  await car.press(/^Collide/);
  await car.press('Roll it all for me');
  await car.press('Drive');
  await car.press('End turn');
  await car.press('Back 5 mph');
  await car.press('End turn');
  await car.press('+5 mph');
  await expect(car.gauge('Reverse')).toContainText('Reverse10');
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('a roll takes the focus, and its reason is in sight', async ({ page, request }, info) => {
    const car = await LiveSheetPage.start(page, request, luxury('Mite', 'MG front'), 60);
    await car.press(/^90° bend/);
    await expect(car.gauge('Dice wanted')).toBeFocused();
    await car.typeRolls(2);
    await expect(car.gauge('Dice wanted').getByRole('status')).toBeInViewport({ ratio: 1 });
    expect(await car.happened.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight)).toBeLessThan(2);
    await page.screenshot({ path: info.outputPath('crash.png') });
    await car.typeRolls(2);
    await expect(car.happened).toBeFocused();
    for (const tab of ['Drive', 'Fire', 'Ram', 'Damage']) {
      await car.press(tab);
      await expectNoSidewaysScroll(page);
    }
  });
});

test('a magazine switch chooses the load, and its fire modifier is told', async ({ page, request }) => {
  const text = luxury('Switch', 'MG front with extra magazine and magazine switch');
  const { design } = (await (await request.post('/api/v1/check', { data: { text } })).json()).vehicles[0];
  design.units[0].weapons[0].loads = ['normal', 'incendiary'].map((ammo) => ({ ammo, mods: [], shots: 20 }));
  const { id } = await (await request.post('/api/v1/sheets', { data: { design } })).json();
  await page.goto(`/v/${id}/play`);
  const car = new LiveSheetPage(page);
  await car.press('Fire');
  await car.press('Incendiary 20 left');
  await car.press(/^Fire at it/);
  await car.typeRolls(12, 3);
  await expect(car.telling).toContainText('3 damage; fire modifier 2, burn duration 1.');
  await expect(page.getByRole('group', { name: 'Load' })).toContainText('Normal 20 leftIncendiary 19 left');
});
