import { expect, type Locator, type Page } from '@playwright/test';

/** It has no weapon and no armor, so that no test hangs on a close match. */
export const DUCK = 'Duck -- Subcompact, std. chassis, light suspension, small power plant, 4 standard tires, driver';

export const FIGHTING = { timeout: 30_000 };

/** The arena as a person uses it. */
export class ArenaPage {
  constructor(readonly page: Page) {}

  static async open(page: Page, query = ''): Promise<ArenaPage> {
    await page.goto(`/arena${query}`);
    const arena = new ArenaPage(page);
    await expect(arena.panel('Line-up')).toBeVisible();
    return arena;
  }

  panel(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  get names(): Locator {
    return this.panel('Line-up').getByRole('heading', { level: 3 });
  }

  get shares(): Locator {
    return this.page.locator('[data-wins]');
  }

  async paste(text: string): Promise<void> {
    await this.button('Paste a link or stat block').click();
    await this.page.getByRole('textbox', { name: 'Stat block' }).fill(text);
    await this.page.getByRole('dialog').getByRole('button', { name: /^Add / }).click();
  }

  /** Fights 200 duels, and gives each vehicle's wins. */
  async finish(): Promise<number[]> {
    await this.page.getByRole('radio', { name: '200', exact: true }).check();
    await expect(this.panel('Result').getByText('200 duels', { exact: true })).toBeVisible(FIGHTING);
    return this.shares.evaluateAll((rows) => rows.map((row) => Number(row.dataset.wins)));
  }
}
