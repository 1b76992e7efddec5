import { expect, type APIRequestContext, type Browser, type Locator, type Page } from '@playwright/test';
import { LiveSheetPage, luxury } from './play';
import { answer, PHONE } from './table';

const VEHICLES = {
  Ann: luxury('Anvil', 'RR front'),
  Bob: luxury('Bellows', 'MG front'),
  Cat: luxury('Crucible', 'MG front', 'Armor: F40, R20, L1, B39, T10, U10'),
};

export interface Heat {
  url: string;
  refereeUrl: string;
  /** Each entry's secret link. */
  links: Record<string, string>;
  /** Posts to a route below the event's own, as the referee. */
  post(path: string, data: object): ReturnType<APIRequestContext['post']>;
}

/** An event with Ann, Bob and Cat entered, unless others are given. */
export async function makeHeat(
  request: APIRequestContext,
  server = '',
  vehicles: Record<string, string> = VEHICLES,
): Promise<Heat> {
  const made = await request.post(`${server}/api/v1/events`, {
    data: { name: 'Heat 1', rules: 'compendium,avro,advanced-maneuvering' },
  });
  const { id, url, refereeUrl, refereeKey } = await made.json();
  const headers = { Authorization: `Bearer ${refereeKey}` };
  const post: Heat['post'] = (path, data) => request.post(`${server}/api/v1/events/${id}${path}`, { data, headers });
  const links: Heat['links'] = {};
  for (const [player, text] of Object.entries(vehicles)) {
    const entered = await post('/entries', { player, firepower: 'weapons', text });
    expect(entered.status(), await entered.text()).toBe(201);
    const entry = await entered.json();
    links[player] = `${url}#entry=${entry.id}.${entry.entryKey}`;
  }
  return { url, refereeUrl, links, post };
}

/** Another person's browser, without what plain HTTP would deny it. */
export async function newDevice(browser: Browser, size: object = PHONE): Promise<Page> {
  const context = await browser.newContext({ ...size, serviceWorkers: 'block' });
  await context.addInitScript(() => {
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
    for (const name of ['clipboard', 'wakeLock']) Reflect.deleteProperty(Navigator.prototype, name);
  });
  return context.newPage();
}

export const connection = (page: Page): Locator => answer(page, 'Connection').first();
export const clock = (page: Page): Locator => page.getByRole('region', { name: 'Clock' });
export const vehicle = (page: Page, player: string): Locator =>
  page.getByRole('list', { name: 'Vehicles' }).getByRole('listitem', { name: player });

export class SeatPage extends LiveSheetPage {
  get prompt(): Locator {
    return answer(this.page, 'Whose turn');
  }

  async move(): Promise<void> {
    await expect(this.prompt).toContainText('Your move');
    await this.press('I have moved');
    await expect(this.prompt).not.toContainText('Your move');
  }

  /** Each question comes from the server, so it is waited for. */
  async roll(label: string | RegExp, value: number): Promise<void> {
    const input = this.gauge('Dice wanted').getByRole('textbox', { name: label });
    await input.fill(String(value));
    await input.press('Enter');
  }

  async expectLeft(part: string, points: string): Promise<void> {
    await this.press('Damage');
    await expect(this.part(part)).toContainText(points);
  }
}
