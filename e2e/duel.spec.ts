import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { newDatabaseUrl } from '@/lib/server/testing/databases';
import { mkdirSync } from 'node:fs';
import { clock, connection, makeHeat, newDevice, SeatPage, vehicle } from './support/duel';
import { startServer } from './support/server';
import { button, enterRoll, expectNoSidewaysScroll } from './support/table';

const BIG_SCREEN = { viewport: { width: 1600, height: 900 } };
/** A new server loads each route as it is first asked for. */
const COLD_START = { timeout: 60_000 };
const ACTIONS = '**/duel/actions';

async function loseNextReply(page: Page): Promise<void> {
  await page.route(ACTIONS, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

test('a referee, three players and a spectator play three turns, across a killed server and a dropped connection', async ({
  page: referee,
  browser,
  request,
}, info) => {
  test.setTimeout(360_000);
  mkdirSync(info.outputDir, { recursive: true });
  const settings = { DATABASE_URL: newDatabaseUrl(info.outputDir) };
  let server = await startServer(settings);
  const devices = await Promise.all([
    newDevice(browser),
    newDevice(browser),
    newDevice(browser),
    newDevice(browser, BIG_SCREEN),
  ]);
  const [ann, bob, cat, board] = [
    new SeatPage(devices[0]),
    new SeatPage(devices[1]),
    new SeatPage(devices[2]),
    devices[3],
  ];
  const players = [ann, bob, cat];
  const desk = new SeatPage(referee);
  const log = board.getByRole('region', { name: 'Log' });
  const shot = (page: Page, name: string): Promise<unknown> =>
    page.screenshot({ path: info.outputPath(`${name}.png`) });
  const passTheTurn = async (...seats: SeatPage[]): Promise<void> => {
    for (const seat of seats) await seat.press('Pass for this turn');
  };
  referee.on('dialog', (dialog) => dialog.accept());

  try {
    const heat = await makeHeat(request, server.url);

    await test.step('the referee starts it, and players join by link and by QR code', async () => {
      await board.goto(`${heat.url}/duel`);
      await expect(board.getByText('The referee has not started the duel')).toBeVisible();
      await referee.goto(heat.refereeUrl);
      await referee.getByRole('tab', { name: 'Duel' }).click();
      await referee.getByLabel('Players may type in their own dice').check();
      await desk.press('Start the duel');
      await referee.getByRole('link', { name: 'Run the duel' }).click();
      await expect(clock(board)).toContainText('Waiting for Ann, Bob and Cat to set a starting speed.');

      for (const [name, { page }] of Object.entries({ Ann: ann, Bob: bob })) {
        await page.goto(heat.links[name] ?? '');
        await page.getByRole('link', { name: 'Join the duel' }).click();
      }
      await button(vehicle(referee, 'Cat'), 'QR code').click();
      await desk.press('Replace the link and show its code');
      await expect(referee.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
      await cat.page.goto(await referee.getByRole('textbox', { name: /^Secret link/ }).inputValue());
      await referee.keyboard.press('Escape');
      for (const [nth, seat] of players.entries()) {
        await enterRoll(seat.page, 'Starting speed', 30 - 10 * nth);
        await seat.roll('Reflex roll', 3);
      }
      expect(cat.page.url()).not.toContain('#');
    });

    await test.step('turn 1: the faster moves first, and a hit lands as the phase ends', async () => {
      await expect(clock(board)).toContainText('To move, in order: Ann 1", Bob 1", Cat 1"');
      await shot(ann.page, 'drive');
      await expect(button(bob.page, /^15° bend/)).toBeDisabled();
      await expect(button(ann.page, /^15° bend/)).toBeEnabled();
      await expect(bob.page.getByText('Ann moves first.')).toBeVisible();
      for (const seat of players) await seat.move();
      await button(vehicle(referee, 'Bob'), 'Sheet').click();
      await desk.press('Damage');
      await enterRoll(referee, 'Correct the handling status', -5);
      await expect(bob.gauge('Status')).toContainText('-5');

      // An RR hits on 7. A car's front is -1, and each full 4" is -1.
      await ann.press('Fire');
      await ann.fill('Range', 9);
      await expect(ann.odds).toContainText('needs 10 ');
      await shot(ann.page, 'fire');
      await ann.press(/^Fire at Bob/);
      await ann.roll(/to hit/i, 10);
      await ann.roll(/1 of 2/, 3);
      await ann.roll(/2 of 2/, 4);
      await expect(log).toContainText('a hit for 7 damage');
      await bob.expectLeft('Front armor', '40 of 40');
      await expect(button(bob.page, /^Mark a point/)).toHaveCount(0);
      await passTheTurn(...players);
      await expect(bob.prompt).toHaveText('Your roll.');
      await expect(clock(board)).toContainText('Waiting for Bob to roll.');
      await shot(bob.page, 'roll');
      await shot(referee, 'referee-seat');
      await bob.roll('Control roll', 6);
      await bob.expectLeft('Front armor', '33 of 40');
      await expect(clock(referee)).toContainText('Turn 1, phase 3');
      await enterRoll(referee, 'Correct the handling status', 3);
      for (const seat of [ann, bob]) await seat.move();
      await expect(ann.gauge('Turn 1')).toContainText('phase 5');
      await ann.press('I have moved');
      await expect(clock(board)).toContainText('Turn 2, phase 1');
    });

    await test.step('turn 2: the server is killed, a phone drops out, and a ram is undone', async () => {
      await expect(ann.gauge('Turn 2')).toBeVisible();
      await server.stop('SIGKILL');
      for (const page of [board, referee, ann.page]) await expect(connection(page)).toHaveText('Out of step');
      await ann.press('I have moved');
      await expect(ann.page.getByText('No answer yet to your last action')).toBeVisible();
      await shot(ann.page, 'stalled');
      server = await startServer(settings, { port: Number(new URL(server.url).port) });
      await expect(clock(board)).toContainText('Bob moves 1".', COLD_START);

      await cat.page.context().setOffline(true);
      await expect(connection(cat.page)).toHaveText('Out of step');
      await bob.move();
      await expect(clock(board)).toContainText('Cat moves 1".');
      await cat.page.context().setOffline(false);
      await cat.move();
      await expect(connection(cat.page)).toHaveText('In step');

      // Head-on at 30 and 20 mph is five dice. Equal weights halve both speeds, and the slower stops.
      await ann.press('Ram');
      await shot(ann.page, 'ram');
      await loseNextReply(ann.page);
      await ann.press('Ram Bob 5d at 50 mph');
      await ann.roll('Ram dice', 21);
      await bob.expectLeft('Front armor', '12 of 40');
      await expect(referee.getByText(/^Undo takes back: .*Ann/)).toBeVisible();
      await expect(vehicle(referee, 'Bob')).not.toContainText('20 mph');
      await desk.press('Undo');
      await bob.expectLeft('Front armor', '33 of 40');
      await ann.roll('Ram dice', 12);
      await bob.expectLeft('Front armor', '21 of 40');
      await ann.expectLeft('Front armor', '28 of 40');
      await expect(vehicle(board, 'Ann')).toContainText(/\b5 mph/);
      await expect(log).toContainText('it takes 12');
      await expect(log).not.toContainText('it takes 21');
      expect((await log.innerText()).match(/Rams Bob/g)).toHaveLength(1);
      await passTheTurn(...players);
    });

    await test.step('turn 3: the referee plays a seat, and scores a kill in one tap', async () => {
      await expect(clock(referee)).toContainText('Turn 3, phase 1');
      await desk.press('Play Cat');
      await desk.move();
      await ann.move();
      await ann.press('Fire');
      await ann.press('Cat 10 mph');
      await ann.fill('Range', 2);
      await ann.press('Left');
      await ann.press(/^Fire at Cat/);
      await ann.roll(/to hit/i, 7);
      await ann.roll(/1 of 2/, 4);
      await ann.roll(/2 of 2/, 3);
      await expect(log).toContainText(/Fires at Cat.*a hit for 7/);
      await desk.press('End the phase');
      await cat.roll('Where inside', 3);
      await expect(cat.happened).toContainText('killed');
      await desk.press('Close');
      const proposal = referee.getByRole('listitem', { name: 'Cat: mobility kill' });
      await expect(proposal).toBeVisible();
      await shot(referee, 'referee');
      await button(proposal, 'Score it').click();
      await expect(board.getByRole('row', { name: /Ann/ })).toContainText('+2');
      await expect(board.getByRole('main')).not.toContainText(/Driver takes|\d+ left|breached|Crucible/);
      await shot(board, 'board');

      await desk.press('Pause');
      await expect(bob.prompt).toHaveText('The referee has paused the duel.');
      await expect(button(bob.page, 'Pass for this turn')).toBeDisabled();
      await desk.press('Resume');
      await passTheTurn(ann, bob);
      await expect(clock(board)).toContainText('Turn 4, phase 1');
      await button(vehicle(referee, 'Cat'), 'Skip').click();
      await expect(vehicle(board, 'Cat')).toContainText('skipped');
    });

    await test.step('afterwards: the log by post, and each player’s bill', async () => {
      await button(board, 'A turn as Markdown').click();
      await expect(board.getByRole('textbox', { name: /as Markdown/ })).toHaveValue(
        /^## Heat 1: turn 3[^]*\*\*Ann\*\*: Fires at Cat/,
      );
      await button(board, 'Copy turn 3').click();
      await expect(button(board, 'Copied')).toBeVisible();

      await desk.press('Finish the event');
      await expect(clock(board)).toContainText('The event is finished.');
      // Classic p. 52: armor is $50 a hit. An RR's shot is $35.
      await expect(bob.page.getByRole('row', { name: /^Repair bill/ })).toContainText('$950');
      await expect(ann.page.getByRole('row', { name: /^To reload/ })).toContainText('$70');
      await cat.page.reload();
      await expect(cat.page.getByRole('region', { name: 'Final state' })).toContainText('Driver out');
      await shot(ann.page, 'afterwards');
      for (const { page } of players) await expectNoSidewaysScroll(page);
    });
  } finally {
    await Promise.all(devices.map((page) => page.context().close()));
    await server.stop();
  }
});

test('one phone runs a duel with the server’s dice, and an unanswered action outlasts a reload', async ({
  browser,
  request,
}, info) => {
  test.slow();
  const heat = await makeHeat(request);
  await heat.post('/duel', {});
  const page = await newDevice(browser);
  const seat = new SeatPage(page);
  const expectSound = async (name: string): Promise<void> => {
    await expectNoSidewaysScroll(page);
    await page.screenshot({ path: info.outputPath(`${name}.png`) });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  };
  await page.goto(`${heat.url}/duel/play`);
  await expect(page.getByRole('heading', { name: 'For its player only' })).toBeVisible();
  await page.goto(heat.refereeUrl);
  await page.getByRole('tab', { name: 'Duel' }).click();
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'Run the duel' }).click();
  await button(vehicle(page, 'Ann'), 'Sheet').click();
  for (const next of ['Play Bob', 'Play Cat', 'Close']) {
    await enterRoll(page, 'Starting speed', 20);
    await expect(seat.gauge('Mph')).toContainText('20');
    await seat.press(next);
  }
  await expectSound('table');

  await page.route(ACTIONS, (route) => route.abort());
  await seat.press(/ has moved$/);
  await expect(page.getByText('No answer yet to your last action')).toBeVisible();
  await page.reload();
  await expect(page.getByText('No answer yet to your last action')).toBeVisible();
  await page.unroute(ACTIONS);
  for (const moved of [1, 2, 3]) {
    await expect(page.getByText(/· has moved/)).toHaveCount(moved);
    if (moved < 3) await seat.press(/ has moved$/);
  }

  await button(vehicle(page, 'Ann'), 'Sheet').click();
  await seat.press('Fire');
  await seat.press(/^Fire at Bob/);
  await expect(seat.happened).toContainText(/Rolled \d+, needing 8/);
  await expectSound('seat');
  await seat.press('Close');
  page.once('dialog', (dialog) => dialog.accept());
  await seat.press('Discard the duel');
  await expect(page.getByText('There is no duel.')).toBeVisible();
  await page.context().close();
});
