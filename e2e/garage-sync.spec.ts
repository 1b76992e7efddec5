import { expect, test, type Browser, type Page } from '@playwright/test';
import { GaragePage, saveCar } from './support/garage';
import { shareLink } from './support/share';
import { buildWarband } from './support/table';

const GARAGES = '**/api/v1/garages/*';

const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
const expectSaved = (page: Page): Promise<void> => expect(page.getByText('Saved on this server.')).toBeVisible();
const secretLink = (page: Page) => page.getByRole('textbox', { name: 'Secret link', exact: true });

async function catchUp(page: Page): Promise<GaragePage> {
  const garage = await GaragePage.open(page);
  await expectSaved(page);
  return garage;
}

async function keepOnServer(page: Page): Promise<string> {
  await GaragePage.open(page);
  await press(page, 'Keep my garage on this server');
  await press(page, 'Make my secret link');
  await expect(page.getByRole('button', { name: 'Change the secret' })).toBeVisible();
  // Should the first reply be lost, this saves waiting for the next round.
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await secretLink(page).inputValue();
  await press(page, 'Close');
  return link;
}

/** As over plain HTTP, it has neither locks nor the browser's own ciphers. */
async function newPhone(browser: Browser): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 375, height: 740 } });
  await context.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, 'locks');
    Reflect.deleteProperty(Crypto.prototype, 'subtle');
  });
  return context.newPage();
}

async function join(page: Page, link: string): Promise<GaragePage> {
  await page.goto(link);
  await press(page, 'Use this garage here');
  await expect(page).toHaveURL(/\/garage$/);
  await expectSaved(page);
  return new GaragePage(page);
}

async function rename(page: Page, from: string, to: string): Promise<void> {
  await press(page, `Rename ${from}`);
  await page.getByRole('textbox', { name: 'Name' }).fill(to);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: to, exact: true })).toBeVisible();
}

const shelvesOf = async (garage: GaragePage): Promise<unknown> =>
  JSON.parse(await garage.export(), (key, value) => (key === 'revision' ? undefined : value)).shelves;

test('goes from laptop to phone, and comes back whole after the phone is wiped', async ({ page, browser, request }) => {
  const event = await (await request.post('/api/v1/events', { data: { name: 'Spring duel' } })).json();
  await page.goto(event.refereeUrl);
  await expect(page.getByRole('heading', { name: 'Spring duel' }).first()).toBeVisible();
  await buildWarband(page, 'Rats');
  await expect(page.getByText('Saved in your garage')).toBeVisible();
  await saveCar(page, 'Mule');
  await shareLink(page);

  const sent: string[] = [];
  page.on('request', (call) => sent.push(JSON.stringify([call.url(), call.headers(), call.postData()])));
  const link = await keepOnServer(page);
  await expect(page.getByText(/^Last saved \d/)).toBeVisible();
  for (const hidden of [link.slice(-32), event.refereeKey, '"Mule']) expect(sent.join()).not.toContain(hidden);

  const phone = await newPhone(browser);
  await saveCar(phone, 'Scout');
  const onPhone = await join(phone, link);
  await expect(onPhone.names).toHaveText(['Scout', 'Mule']);
  const everything = await shelvesOf(onPhone);
  expect(everything).toMatchObject({
    links: [{ record: { name: 'Mule' } }],
    warbands: [{ record: { warband: { name: 'Rats' } } }],
    events: [{ record: { refereeKey: event.refereeKey } }],
  });

  await phone.goto('about:blank');
  const devTools = await phone.context().newCDPSession(phone);
  await devTools.send('Storage.clearDataForOrigin', { origin: new URL(link).origin, storageTypes: 'all' });
  await GaragePage.open(phone);
  await expect(phone.getByText('No designs here yet')).toBeVisible();
  await join(phone, link);
  expect(await shelvesOf(onPhone)).toEqual(everything);
  expect(await shelvesOf(await catchUp(page))).toEqual(everything);
  await phone.context().close();
});

test('keeps both edits made apart, and spreads a deletion that can be undone', async ({ page, browser }) => {
  await saveCar(page, 'Mule');
  const phone = await newPhone(browser);
  const onPhone = await join(phone, await keepOnServer(page));
  await phone.route(GARAGES, (route) => route.abort());
  await rename(phone, 'Mule', 'Slow');
  await expect(phone.getByText('The server could not be reached.')).toBeVisible();
  await rename(page, 'Mule', 'Fast');
  await catchUp(page);
  await phone.unroute(GARAGES);
  await phone.evaluate(() => dispatchEvent(new Event('online')));
  await expectSaved(phone);
  const onLaptop = await catchUp(page);
  for (const garage of [onPhone, onLaptop]) {
    await expect(garage.names).toHaveText(['Fast', 'Slow (other edit)']);
    await expect(garage.page.getByText('Both are kept: see “Slow (other edit)”.')).toBeVisible();
  }

  await press(page, 'Delete Fast');
  await expect(onLaptop.names).toHaveCount(1);
  await catchUp(page);
  await catchUp(phone);
  await expect(onPhone.names).toHaveText(['Slow (other edit)']);
  await press(phone, 'Recently deleted');
  await press(phone, 'Put back Fast');
  await expect(phone.getByText('There is nothing to put back.')).toBeVisible();
  await catchUp(phone);
  await catchUp(page);
  await expect(onLaptop.names).toHaveText(['Fast', 'Slow (other edit)']);
  await phone.context().close();
});

test('an open builder sends its edits, and never saves over another device’s', async ({ page, browser }) => {
  const link = await keepOnServer(page);
  const sent = page.waitForResponse((response) => response.request().method() === 'PUT');
  const builder = await saveCar(page, 'Mule');
  await sent;
  const phone = await newPhone(browser);
  await join(phone, link);
  await rename(phone, 'Mule', 'From the phone');
  await catchUp(phone);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Another device changed what is open here.')).toBeVisible();
  await builder.name.fill('From the laptop');
  await expect(page.getByText('saved as a separate copy')).toBeVisible();
  await expect((await catchUp(page)).names).toHaveText(['From the laptop', 'From the phone']);
  await phone.context().close();
});

test('a changed secret, leaving and erasing take nothing from a device', async ({ page, browser }) => {
  await saveCar(page, 'Mule');
  const oldLink = await keepOnServer(page);
  const phone = await newPhone(browser);
  const onPhone = await join(phone, oldLink);
  await rename(page, 'Mule', 'Mule II');
  await press(page, 'Secret link');
  await press(page, 'Change the secret');
  await press(page, 'Make a new link');
  await expect(page.getByRole('button', { name: 'Change the secret' })).toBeVisible();
  const newLink = await secretLink(page).inputValue();

  await phone.reload();
  await expect(phone.getByText('The server’s copy was erased, or its secret was changed.')).toBeVisible();
  await expect(onPhone.names).toHaveText(['Mule']);
  await join(phone, newLink);
  await expect(onPhone.names).toHaveText(['Mule II']);
  await press(phone, 'Secret link');
  await press(phone, 'Leave on this device');
  await press(phone, 'Leave');
  await expect(phone.getByText('Safari does after seven days')).toBeVisible();

  await press(page, 'Erase the server’s copy');
  await press(page, 'Erase');
  await expect(page.getByRole('button', { name: 'Keep my garage on this server' })).toBeVisible();
  await phone.goto(newLink);
  await expect(phone.getByText('This garage was erased')).toBeVisible();
  await press(phone, 'Close');
  for (const garage of [onPhone, new GaragePage(page)]) await expect(garage.names).toHaveText(['Mule II']);
  await phone.context().close();
});

test('lost replies are made good, and a second tab follows a changed secret', async ({ page, context }) => {
  const lose = new Set(['PUT', 'DELETE']);
  await context.route(GARAGES, async (route) => {
    if (!lose.delete(route.request().method())) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await saveCar(page, 'Mule');
  const oldLink = await keepOnServer(page);
  const tab = await context.newPage();
  await catchUp(tab);

  await press(page, 'Secret link');
  await press(page, 'Change the secret');
  await press(page, 'Make a new link');
  await expect.poll(() => lose.size).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectSaved(page);
  await expect(secretLink(page)).not.toHaveValue(oldLink);

  await rename(tab, 'Mule', 'Mule II');
  await expectSaved(tab);
  await expect((await catchUp(page)).names).toHaveText(['Mule II']);
  await page.goto(oldLink);
  await expect(page.getByText('This garage was erased, or its secret was changed.')).toBeVisible();
});
