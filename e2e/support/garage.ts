import { expect, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { BuilderPage } from './builder';

/** Saves the car that the builder opens on, under a name. It costs $7,160. */
export async function saveCar(page: Page, name: string, query = ''): Promise<BuilderPage> {
  const builder = await BuilderPage.open(page, query);
  await builder.name.fill(name);
  await builder.expectSaved();
  return builder;
}

/** The garage as a person uses it. */
export class GaragePage {
  constructor(readonly page: Page) {}

  static async open(page: Page): Promise<GaragePage> {
    await page.goto('/garage');
    const garage = new GaragePage(page);
    await expect(garage.button('Import')).toBeEnabled();
    return garage;
  }

  get names(): Locator {
    return this.page.getByRole('list', { name: 'Designs' }).getByRole('heading');
  }

  get outcome(): Locator {
    return this.page.locator('[data-outcome]');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  tick(name: string): Locator {
    return this.page.getByRole('checkbox', { name: `Compare ${name}`, exact: true });
  }

  async export(): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button('Export').click()]);
    return readFileSync(await download.path(), 'utf8');
  }

  async import(text: string): Promise<void> {
    const file = { name: 'garage.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await this.page.getByLabel('Backup file').setInputFiles(file);
  }
}
