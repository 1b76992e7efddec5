import { expect, test, type APIRequestContext, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { kart, UNKNOWN_PART } from '../lib/server/testing/stat-blocks';

interface Made {
  url: string;
  refereeUrl: string;
  /** Calls a route below the event's own, as the referee. */
  api(method: string, path: string, data?: object): ReturnType<APIRequestContext['fetch']>;
  /** Gives the entry's id and its secret link. */
  enter(player: string, fields?: object): Promise<{ id: string; link: string }>;
  players(): Promise<string[]>;
}

async function makeEvent(request: APIRequestContext, settings: object = {}): Promise<Made> {
  const made = await request.post('/api/v1/events', { data: { name: 'Heat 1', ...settings } });
  const { id, url, refereeUrl, refereeKey } = await made.json();
  const api: Made['api'] = (method, path, data) =>
    request.fetch(`/api/v1/events/${id}${path}`, { method, data, headers: { Authorization: `Bearer ${refereeKey}` } });
  return {
    ...{ url, refereeUrl, api },
    async enter(player, fields) {
      const entry = await (
        await api('POST', '/entries', { player, firepower: 'weapons', text: kart(), ...fields })
      ).json();
      return { id: entry.id, link: `${url}#entry=${entry.id}.${entry.entryKey}` };
    },
    players: async () => (await (await api('GET', '')).json()).entries.map(({ player }: { player: string }) => player),
  };
}

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

const statBlock = (page: Page): ReturnType<Page['getByRole']> => page.getByRole('textbox', { name: 'Stat block' });
const ownEntry = (page: Page): ReturnType<Page['getByRole']> => page.getByRole('region', { name: 'Your entry' });

test('a key outlasts a lost reply and a friend’s link, and a removed player is told', async ({ page, request }) => {
  const event = await makeEvent(request);
  const bob = await event.enter('Bob');
  await page.goto(event.url);
  await page.getByLabel('Your name').fill('Ann');
  await statBlock(page).fill(kart());
  await page.route('**/api/v1/events/**', async (route) => {
    if (route.request().method() === 'POST') await route.fetch();
    await route.abort();
  });
  await press(page, 'Enter');
  await expect(page.getByText('The server could not be reached.')).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await expect(ownEntry(page)).toContainText(/Ann Büro Kart.*Accepted/);

  await page.goto(bob.link);
  await expect(ownEntry(page)).toContainText('Bob Büro Kart');
  await page.reload();
  await expect(ownEntry(page)).toContainText('Ann Büro Kart');
  await press(page, 'Show Bob’s entry');
  await event.api('POST', '/log', { revision: 0, happening: { kind: 'mobility-kill', player: bob.id } });
  await expect(ownEntry(page)).toContainText('only the referee can change it');
  await expect(page.getByRole('button', { name: 'Replace' })).toBeHidden();
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Forget it in this browser');

  const { entries } = await (await event.api('GET', '')).json();
  await event.api('DELETE', `/entries/${entries[1].id}`);
  await expect(page.getByText('Your entry is no longer in this event.')).toBeVisible();
  await page.goto('/events');
  await expect(page.getByRole('link', { name: 'Heat 1 You have no entry in it now' })).toBeVisible();
});

test('a batch goes on past the write limit, a lost reply and a closed tab', async ({ page, context, request }) => {
  const event = await makeEvent(request);
  await page.goto(event.refereeUrl);
  await page.getByRole('tab', { name: 'Paste a batch' }).click();
  await statBlock(page).fill([kart(), kart(), kart()].join('\n\n'));
  for (const [index, name] of ['Ann', 'Bob', 'Cy'].entries()) await page.getByLabel('Player of').nth(index).fill(name);
  let tries = 0;
  await page.route('**/entries', async (route) => {
    if (++tries === 1) return route.fulfill({ status: 429, json: { error: { message: 'Too many.' } } });
    if (tries === 2) return route.continue();
    await route.fetch();
  });
  await press(page, 'Enter 3 vehicles');
  await expect(page.getByText('Waiting out the server’s limit')).toBeVisible();
  await expect.poll(event.players, { timeout: 15_000 }).toEqual(['Ann', 'Bob']);
  await page.close();

  const again = await context.newPage();
  await again.goto(event.refereeUrl);
  await again.getByRole('tab', { name: 'Paste a batch' }).click();
  await press(again, 'Enter 1 vehicle');
  await expect(again.getByRole('button', { name: 'Copy the player’s secret link' })).toHaveCount(3);

  await statBlock(again).fill(kart().replace('F5', 'F4'));
  await expect(again.getByLabel('Player of')).toHaveCount(1);
  await expect(again.getByLabel('Player of')).toHaveValue('');
  await again.getByLabel('Player of').fill('Di');
  await press(again, 'Enter 1 vehicle');
  await expect.poll(event.players).toEqual(['Ann', 'Bob', 'Cy', 'Di']);

  await again.getByRole('tab', { name: /Entries/ }).click();
  await again.getByRole('button', { name: /Bob/ }).click();
  const link = again.getByRole('textbox', { name: 'Secret link' });
  const first = await link.inputValue();
  const bob = await context.newPage();
  await bob.goto(first);
  await expect(ownEntry(bob)).toContainText('Bob Büro Kart');
  again.once('dialog', (dialog) => dialog.accept());
  await press(again, 'New secret link');
  await expect(ownEntry(bob)).toContainText('The referee has issued a new secret link');
  await expect(link).not.toHaveValue(first);
  await bob.goto(await link.inputValue());
  await expect(ownEntry(bob)).toContainText('Bob Büro Kart');
});

test('Correct shows the inspection, and a new name changes nothing else', async ({ page, request }) => {
  const event = await makeEvent(request, { division: 3 });
  await event.enter('Anm', { text: kart({ extra: UNKNOWN_PART }), note: 'Guest' });
  await event.api('PATCH', '', { revision: 1, division: 2 });
  await page.route('**/api/v1/events/*', (route) => route.abort());
  await page.goto(event.refereeUrl);
  await expect(page.getByText('The desk will open by itself')).toBeVisible();
  await page.unrouteAll();

  await page.getByRole('button', { name: /Anm/ }).click();
  await press(page, 'Correct');
  await page.getByRole('textbox', { name: 'Player', exact: true }).fill('Ann');
  const inspection = page.getByRole('region', { name: 'Inspection' });
  await expect(inspection).toContainText('Not admitted: $1,848 over budget');
  await expect(inspection).toContainText(`Admitted already: “${UNKNOWN_PART}”`);
  await press(page, 'Save the correction');
  await expect(page.getByRole('button', { name: /Ann .*Fails inspection/ })).toBeVisible();
  const { entries } = await (await event.api('GET', '')).json();
  expect(entries[0]).toMatchObject({ text: expect.stringContaining('$3,848'), report: { unread: [UNKNOWN_PART] } });
});

test('a player prints as the referee does, and keeps the house changes', async ({ page, request }) => {
  const event = await makeEvent(request, { division: 3, house: { bannedItems: ['all-lasers'] } });
  await page.goto((await event.enter('Ann', { note: 'Guest of honor' })).link);
  await press(page, 'Print');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('ADMITTED');
  await page.getByLabel('Exterior only').check();
  await page.getByLabel('Counters', { exact: true }).check();
  await expect(preview).toContainText('Ann');
  await expect(preview).not.toContainText('Kart');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download PDF')]);
  expect(file.suggestedFilename()).toMatch(/^ann/);
  expect(await readFile(await file.path(), 'latin1')).toMatch(/^%PDF/);
  await page.keyboard.press('Escape');

  const play = await page.getByRole('link', { name: 'Play', exact: true }).getAttribute('href');
  await press(page, 'Replace');
  await page.getByLabel('Garage or builder').check();
  await page.getByRole('link', { name: 'Build one under these rules' }).click();
  await page.getByLabel('Name', { exact: true }).fill('First try');
  await page.waitForURL(/id=/);
  const saved = page.url().replace(/&event=.*/, '');
  await press(page, 'New');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('');
  await expect(page.getByRole('button', { name: 'Use as my entry' })).toBeVisible();
  await page.goto(saved);
  await page.getByRole('button', { name: /^Rules:/ }).click();
  await expect(page.getByRole('list', { name: 'House changes' })).toHaveText('Banned: All lasers');
  await page.goto(`${play}`.replace('/play', '/s'));
  await expect(page.getByRole('list', { name: 'House changes' })).toHaveText('Banned: All lasers');
});

test('a phone shows twelve places above the pad, and the event is copied with its briefing', async ({
  page,
  request,
}) => {
  const event = await makeEvent(request, { briefing: 'Gates at seven.', division: 5 });
  for (let number = 1; number <= 12; number++) await event.enter(`Player ${number}`);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(event.refereeUrl);
  await page.getByRole('tab', { name: 'Score' }).click();
  await press(page, 'Player 12', 'Mobility killed', 'Player 11');
  const places = page.getByRole('list', { name: 'Places' }).getByRole('listitem');
  await expect(places.first()).toHaveText(/Player 11 \+2/);
  for (const shown of [places.first(), places.nth(11), page.getByRole('button', { name: 'Player 12', exact: true })])
    await expect(shown).toBeInViewport({ ratio: 1 });

  await page.evaluate(() => scrollTo(0, 0));
  await page.reload();
  await expect(page.getByRole('button', { name: 'Player 12', exact: true })).toBeInViewport({ ratio: 1 });

  await page.getByRole('tab', { name: 'Settings' }).click();
  await press(page, 'Copy for the next round');
  await expect(page.getByLabel('Name of the event')).toHaveValue('Heat 2');
  await press(page, 'Create the event');
  await page.getByRole('link', { name: 'Public page' }).click();
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText('Gates at seven.');
  await expect(page.getByText(/Division 5/).first()).toBeVisible();
});

test('a bonus that is awarded again after a lost reply counts once', async ({ page, request }) => {
  const event = await makeEvent(request);
  await event.enter('Ann');
  await page.goto(event.refereeUrl);
  await page.getByRole('tab', { name: 'Score' }).click();
  await press(page, 'Ann', 'Bonus points');
  await page.getByLabel('Reason').fill('Jump');
  await page.route('**/log', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, 'Award');
  await expect(page.getByText('If only its answer was lost, your change is saved.')).toBeVisible();
  await page.getByLabel('Reason').press('Enter');
  await expect(page.getByText('The log has just changed.')).toBeVisible();
  expect((await (await event.api('GET', '')).json()).happenings).toHaveLength(1);
});
