import { expect, test, type APIRequestContext, type Browser, type Locator, type Page } from '@playwright/test';
import { CYCLE_AND_SIDECAR, TRACTOR_AND_TRAILER } from '@/lib/testing/rigs';
import { clock, makeHeat, newDevice, SeatPage, vehicle, type Heat } from './support/duel';
import { luxury } from './support/play';
import { button, enterRoll, expectNoSidewaysScroll } from './support/table';

const CARS = { Ann: luxury('Anvil', 'RR front'), Bob: luxury('Bellows', 'MG front') };

async function join(browser: Browser, heat: Heat, player: string): Promise<SeatPage> {
  const page = await newDevice(browser);
  await page.goto(heat.links[player]?.replace('#', '/duel/play#') ?? '');
  return new SeatPage(page);
}

async function setOff(seat: SeatPage, speed: number): Promise<void> {
  await enterRoll(seat.page, 'Starting speed', speed);
  await seat.roll('Reflex roll', 3);
  await expect(seat.gauge('Mph')).toContainText(String(speed));
}

async function twoPhones(
  browser: Browser,
  request: APIRequestContext,
  vehicles: typeof CARS,
): Promise<[Heat, SeatPage, SeatPage]> {
  const heat = await makeHeat(request, '', vehicles);
  await heat.post('/duel', { typedDice: true });
  return [heat, await join(browser, heat, 'Ann'), await join(browser, heat, 'Bob')];
}

async function openConsole(page: Page, heat: Heat): Promise<void> {
  await page.goto(heat.refereeUrl);
  await page.getByRole('tab', { name: 'Duel' }).click();
  await page.getByRole('link', { name: 'Run the duel' }).click();
}

const chip = (seat: SeatPage, group: string, name: string): Locator => button(seat.gauge(group), name);

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

test('a seat offers only what the server would take, and a dead driver is not waited for', async ({
  page,
  browser,
  request,
}) => {
  test.slow();
  const [heat, ann, bob] = await twoPhones(browser, request, CARS);
  const hazards = ann.page
    .getByRole('region', { name: /^(Hazards|Counters)$/ })
    .getByRole('button', { disabled: false });
  await openConsole(page, heat);
  await setOff(ann, 30);
  await expect(hazards).toHaveCount(0);
  await ann.press('Ram');
  await expect(button(ann.page, /^Ram Bob Not everyone has set/)).toBeDisabled();
  await setOff(bob, 20);
  await ann.press('Drive');
  await expect(hazards.first()).toBeVisible();

  for (const seat of [ann, bob]) await seat.move();
  await ann.press('Ram');
  await ann.press('Ram Bob 5d at 50 mph');
  await bob.press('Ram');
  await expect(button(bob.page, /^Ram Ann Ann has a roll to make/)).toBeDisabled();
  await expect(button(page, 'End the phase')).toBeDisabled();
  await ann.roll('Ram dice', 12);
  await expect(button(bob.page, /^Ram Ann It has collided with Ann/)).toBeDisabled();
  await expect(ann.gauge('Mph')).toContainText(/^Mph\s*5/);
  await expect(ann.gauge('Turn 1')).toContainText('has moved');

  await button(vehicle(page, 'Bob'), 'Sheet').click();
  await button(page, 'Damage').click();
  for (const left of [2, 1]) {
    await button(page, 'Mark a point: Driver').click();
    await bob.expectLeft('Driver', `${left} of 3`);
  }
  await expect(clock(page)).toContainText('Waiting for Ann to fire or pass.');
  await expect(button(bob.page, /^Passing/)).toBeEnabled();
  await ann.press('Pass for this turn');
  await expect(clock(page)).toContainText('Turn 2, phase 1');
});

test('a rig and an outfit shoot and ram each other, on phones', async ({ browser, request }, info) => {
  test.slow();
  const [, ann, bob] = await twoPhones(browser, request, { Ann: CYCLE_AND_SIDECAR, Bob: TRACTOR_AND_TRAILER });
  const look = async ({ page }: SeatPage, name: string): Promise<void> => {
    await expectNoSidewaysScroll(page);
    await page.screenshot({ path: info.outputPath(`${name}.png`), fullPage: true });
  };
  await setOff(ann, 10);
  await setOff(bob, 0);
  await ann.move();

  await ann.press('Fire');
  await chip(ann, 'Its side that you fire at', 'Left').click();
  await chip(ann, 'Its unit that you fire at', 'Trailer').click();
  await ann.press('Back half');
  await look(ann, 'fire');
  await ann.press(/^Fire at Bob/);
  await ann.roll(/to hit/i, 12);
  await ann.roll(/^Damage/, 5);

  await bob.press('Fire');
  await bob.press(/Rocket Launcher/);
  await bob.page.getByText(/^More/).click();
  await bob.select('Aim at', 'Sidecar');
  await chip(bob, 'Its side that you fire at', 'Left').click();
  await expect(button(bob.page, /^Fire at Ann The sidecar is on the other side/)).toBeDisabled();
  await chip(bob, 'Its side that you fire at', 'Right').click();
  await look(bob, 'rig-fires');
  await bob.press(/^Fire at Ann/);
  await bob.roll(/to hit/i, 12);
  await bob.roll(/1 of 2/, 2);
  await bob.roll(/2 of 2/, 2);

  await ann.press('Ram');
  await ann.press('Rear-end');
  await expect(chip(ann, 'Its unit that you hit', 'Trailer')).toHaveAttribute('aria-pressed', 'true');
  await ann.press('T-bone');
  await chip(ann, 'Its unit that you hit', 'Trailer').click();
  await chip(ann, 'Its side that you hit', 'Right back').click();
  await look(ann, 'ram');
  await ann.press(/^Ram Bob/);
  await ann.roll('Ram dice', 3);
  await expect(ann.happened).toContainText(/Rams Bob.*it takes/);

  for (const seat of [ann, bob]) await seat.press('Pass for this phase');
  await bob.expectLeft('Trailer left back armor', '15 of 20');
  await ann.expectLeft('Sidecar right armor', '5 of 9');
  await look(bob, 'rig-damage');
  await look(ann, 'outfit-damage');
  await ann.press('Board');
  await expect(vehicle(ann.page, 'Bob')).toContainText('Tractor and trailer');
  await expect(vehicle(ann.page, 'Ann')).toContainText('Cycle and sidecar');
});

test('a QR code replaces a link only after a warning, and only if this browser lacks the link', async ({
  page,
  browser,
  request,
}, info) => {
  test.slow();
  const [heat, ann] = await twoPhones(browser, request, CARS);
  const dialog = page.getByRole('dialog');
  const link = dialog.getByRole('textbox', { name: /^Secret link/ });
  const bobsLink = heat.links['Bob']?.replace('#', '/duel/play#') ?? '';
  await page.goto(bobsLink);
  await expect(page).toHaveURL(/\?entry=/);
  await openConsole(page, heat);
  await button(vehicle(page, 'Bob'), 'QR code').click();
  await expect(link).toHaveValue(bobsLink);
  await expect(dialog).toContainText('Showing it changes nothing.');
  await page.keyboard.press('Escape');

  await button(vehicle(page, 'Ann'), 'QR code').click();
  await expect(dialog).toContainText('any device that plays with it loses the seat');
  await page.screenshot({ path: info.outputPath('warning.png') });
  await setOff(ann, 20);
  await page.route('**/key', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(dialog, 'Replace the link and show its code').click();
  await expect(dialog).toContainText('the old one may have stopped working already');
  await expect(ann.page.getByRole('heading', { name: 'For its player only' })).toBeVisible();
  await button(dialog, 'Replace the link and show its code').click();
  await expect(dialog).toContainText('The old one has stopped working.');
  await ann.page.goto(await link.inputValue());
  await expect(ann.gauge('Mph')).toContainText('20');
});
