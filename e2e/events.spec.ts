import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Browser, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { kart } from '../lib/server/testing/stat-blocks';
import { makeHeat } from './support/duel';

const VIPER =
  'Velvet Viper -- Mid-sized, extra-heavy chassis, heavy suspension, large power plant, four solid tires, driver, ' +
  'recoilless rifle front. Armor: F37, R23, L23, B29, T7, U11.';
/** What only its player and the referee may learn of it. */
const SECRETS = /Velvet|Viper|recoilless|F37|"plastic"|extra-heavy|"ledger"|"cost"/i;

async function visitor(browser: Browser, phone = false): Promise<Page> {
  const context = await browser.newContext(phone ? { viewport: { width: 360, height: 740 }, hasTouch: true } : {});
  return context.newPage();
}

/** Every page and payload that reaches this browser. The app's own scripts and styles are the same for all. */
function record(page: Page): Promise<string>[] {
  const bodies: Promise<string>[] = [];
  page.on('response', (response) => {
    if (!response.url().includes('/_next/')) bodies.push(response.text().catch(() => ''));
  });
  return bodies;
}

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await file.path(), 'latin1');
}

async function expectUsable(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test('a whole event, with the designs kept secret', async ({ browser }) => {
  test.slow();
  const [referee, ann, bob] = [await visitor(browser, true), await visitor(browser), await visitor(browser, true)];
  const sentToBob = record(bob);

  await referee.goto('/events');
  await referee.getByLabel('Name of the event').fill('Saturday Duel');
  await referee.getByLabel('Entry deadline').fill('2135-06-21T18:00');
  await referee.getByLabel('Time zone').selectOption('America/Vancouver');
  await referee.getByText('House changes').click();
  await referee.getByLabel('Ban an item').fill('ramplate');
  await press(referee, 'Ramplate');
  await expectUsable(referee);
  await press(referee, 'Create the event');
  const url = await referee.getByRole('textbox', { name: 'Public link' }).inputValue();

  await ann.goto(url);
  await expect(ann.getByText('21 June 2135 at 18:00 (America/Vancouver)')).toBeVisible();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByRole('textbox', { name: 'Stat block' }).fill(VIPER.replace('driver', 'driver, ramplate'));
  await press(ann, 'Enter');
  await expect(ann.getByText(/This entry is refused. Ramplate is banned/)).toBeVisible();
  await ann.getByRole('textbox', { name: 'Stat block' }).fill(VIPER);
  await ann.getByRole('button', { name: 'Enter', exact: true }).dblclick();
  await expect(ann.getByText('Accepted')).toBeVisible();

  await bob.goto(url);
  await bob.getByLabel('Your name').fill('Bob');
  await bob.getByRole('textbox', { name: 'Stat block' }).fill(kart());
  await bob.getByLabel('By mobility').check();
  await expectUsable(bob);
  await press(bob, 'Enter');
  await expect(bob.getByRole('region', { name: 'Entrants' }).getByRole('listitem')).toHaveText(['Ann', 'Bob']);

  await referee.getByRole('button', { name: /Velvet Viper/ }).click();
  await expect(referee.getByText(/F37/).first()).toBeVisible();
  await press(referee, 'Close entries', 'Reveal exteriors');
  await expect(bob.getByRole('article', { name: 'Ann' })).toContainText('Small-bore projectile');
  await expect(bob.getByRole('button', { name: 'Replace' })).toBeHidden();
  expect((await download(referee, 'Record sheets (PDF)')).match(/\/Type \/Page\b/g)).toHaveLength(2);

  await referee.getByRole('tab', { name: 'Score' }).click();
  await press(referee, 'Bob', 'Mobility killed', 'Ann');
  const standings = bob.getByRole('table', { name: 'Standings' }).locator('tbody tr');
  await expect(standings).toHaveText([/Ann.*\+4/, /Bob.*Vehicle killed.*4/]);
  await expect(bob.getByRole('link', { name: 'Maneuver Kills' }).first()).toHaveAttribute(
    'href',
    '/rules#maneuver-kills',
  );
  await referee.reload();
  await expect(referee.getByRole('region', { name: 'Score pad' })).toBeVisible();
  await expectUsable(referee);
  await press(referee, 'Undo the last line');
  await expect(standings).toHaveText([/Ann.*0/, /Bob.*In play.*0/]);

  await bob.reload();
  await expect(bob.getByText('Accepted')).toBeVisible();
  await expectUsable(bob);
  await bob.goto(`${url}/referee`);
  await expect(bob.getByRole('heading', { name: 'For the referee only' })).toBeVisible();
  // Bob's own entry comes back to him in full. Any other answer with a design in it would be Ann's.
  const bodies = await Promise.all(sentToBob);
  const own = bodies.filter((body) => body.startsWith('{') && JSON.parse(body).player === 'Bob');
  const others = bodies.filter((body) => !own.includes(body));
  expect(others.filter((body) => body.includes('Ann')).length).toBeGreaterThan(3);
  expect(others.filter((body) => SECRETS.test(body))).toEqual([]);
  expect(own.filter((body) => /Viper|recoilless|F37/i.test(body))).toEqual([]);
});

test('a player builds under the house changes, then replaces and withdraws', async ({ page, request }) => {
  const data = { name: 'No rams', division: 30, house: { bannedItems: ['ramplate'] } };
  const { id } = await (await request.post('/api/v1/events', { data })).json();
  await page.goto(`/events/${id}`);
  await page.getByLabel('Your name').fill('Cy');
  await page.getByRole('textbox', { name: 'Stat block' }).fill(VIPER.replace('driver', 'driver, ramplate'));
  await press(page, 'Mend it in the builder');
  await page.waitForURL(/\/design/);
  await page.reload();
  await page
    .getByRole('button', { name: /^Remove the ramplate/i })
    .last()
    .click();
  await press(page, 'Use as my entry', 'Enter');
  await expect(page.getByText('firepower by weapons')).toContainText('Velvet Viper');

  await press(page, 'Replace');
  await page.getByLabel('Design from your garage').selectOption({ index: 1 });
  await page.getByLabel('By mobility').check();
  await press(page, 'Replace my entry');
  await expect(page.getByText('firepower by mobility')).toBeVisible();
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Withdraw');
  await expect(page.getByText('Nobody has entered yet.')).toBeVisible();
});

test('the referee corrects an entry, keeps unsaved settings, and a player plays the entry', async ({
  page,
  request,
}) => {
  const { id, refereeUrl } = await (await request.post('/api/v1/events', { data: { name: 'Typos' } })).json();
  await page.goto(`/events/${id}`);
  await page.getByLabel('Your name').fill('Anm');
  await page.getByRole('textbox', { name: 'Stat block' }).fill(kart());
  await press(page, 'Enter');
  await expect(page.getByText('Accepted')).toBeVisible();

  await page.goto(refereeUrl);
  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByLabel('Name of the event').fill('No Typos');
  await page.getByRole('tab', { name: /Entries/ }).click();
  await page.getByRole('button', { name: /Anm/ }).click();
  await press(page, 'Correct');
  await page.getByRole('textbox', { name: 'Player', exact: true }).fill('Ann');
  await page.getByRole('textbox', { name: 'Stat block' }).fill(VIPER);
  await expectUsable(page);
  await press(page, 'Save the correction');
  await expect(page.getByRole('button', { name: /Ann Velvet Viper/ })).toBeVisible();
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Reveal exteriors');
  await expect(page.getByRole('button', { name: 'Reopen entries' })).toBeVisible();
  await page.getByRole('tab', { name: 'Settings' }).click();
  await press(page, 'Save');
  await expect(page.getByRole('heading', { name: 'No Typos' })).toBeVisible();

  await page.goto(`/events/${id}`);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Velvet Viper' })).toBeVisible();
  await expect(page.getByLabel('Starting speed')).toBeVisible();
});

test('a garage backup takes the referee’s desk to another browser', async ({ page, request, browser }) => {
  const { refereeUrl } = await (await request.post('/api/v1/events', { data: { name: 'Moving Day' } })).json();
  await page.goto(refereeUrl);
  await page.waitForURL((url) => !url.hash);
  await page.goto('/garage');
  const buffer = Buffer.from(await download(page, 'Export'), 'latin1');

  const other = await visitor(browser);
  await other.goto('/garage');
  await expect(other.getByRole('button', { name: 'Import' })).toBeEnabled();
  await other.getByLabel('Backup file').setInputFiles({ name: 'garage.json', mimeType: 'application/json', buffer });
  await expect(other.getByText('Added 1 event key.')).toBeVisible();
  await other.goto('/events');
  await other.getByRole('link', { name: 'Moving Day You are the referee' }).click();
  await expect(other.getByRole('tab', { name: 'Settings' })).toBeVisible();
});

test('the referee enters a batch, admits one with a note, and changes the rules', async ({ page, request }) => {
  const { refereeUrl } = await (await request.post('/api/v1/events', { data: { name: 'Club', division: 5 } })).json();
  await page.goto(refereeUrl);
  await page.getByRole('tab', { name: 'Paste a batch' }).click();
  expect(page.url()).not.toContain('#');
  await page.getByRole('textbox', { name: 'Stat block' }).fill(`${kart()}\n\n${VIPER}`);
  await page.getByLabel('Player of Büro Kart').fill('=Bob');
  await page.getByLabel('Player of Velvet Viper').fill('Ann');
  await expect(page.getByRole('button', { name: 'Copy reply' })).toHaveCount(1);
  await page.getByLabel('Note to admit Velvet Viper').fill('Guest of honor');
  await expectUsable(page);
  await press(page, 'Enter 2 vehicles');
  await expect(page.getByText('Entered', { exact: true })).toHaveCount(2);

  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByText('House changes').click();
  await page.getByLabel('Ban an item').fill('machine gun');
  await press(page, 'Machine Gun', 'Save');
  await expect(page.getByText('every entry inspected again: 1 fails')).toBeVisible();
  await page.getByRole('tab', { name: 'Entries' }).click();
  await page.getByRole('button', { name: /Fails inspection/ }).click();
  await page.getByLabel('Note for its sheet').fill('Entered before the ban');
  await press(page, 'Admit anyway');
  await expect(page.getByText('Admitted by the referee')).toHaveCount(2);
  expect(await download(page, 'Entries (CSV)')).toMatch(/\n'=Bob,.*Entered before the ban/);
  await page.goto('/events');
  await expect(page.getByRole('link', { name: 'Club You are the referee' })).toBeVisible();
});

test('a right-to-left name does not turn the score pad’s question round', async ({ page, request }) => {
  const heat = await makeHeat(request);
  await heat.post('/entries', { player: 'דוד', firepower: 'weapons', text: kart() });
  await page.goto(heat.refereeUrl);
  await page.getByRole('tab', { name: 'Score' }).click();
  const pad = page.getByRole('region', { name: 'Score pad' });
  await pad.getByRole('button', { name: 'דוד' }).click();
  await expect(pad.getByRole('heading')).toContainText('what happened?');
  const [name = NaN, mark = NaN] = await pad.getByRole('heading').evaluate(({ firstChild: text, textContent }) =>
    ['ד', '?'].map((letter) => {
      const range = new Range();
      range.setStart(text as Node, textContent.indexOf(letter));
      range.setEnd(text as Node, textContent.indexOf(letter) + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(name).toBeLessThan(mark);
});

test('a refusal is shown without the API’s name for the field', async ({ page }) => {
  await page.goto('/events');
  await page.getByLabel('Name of the event').fill('   ');
  await press(page, 'Create the event');
  await expect(page.getByText('Give the event’s name.', { exact: true })).toBeVisible();
});
