import { expect, type APIRequestContext, type Locator, type Page } from '@playwright/test';
import { answer, button, enterRoll, field } from './table';

/** An HC 3 luxury car of a little over 4,000 lb, and so with a damage modifier of 1. */
export function luxury(name: string, parts: string, armor = 'Armor: F40, R20, L20, B20, T10, U10'): string {
  return `${name} -- Luxury, standard chassis, heavy suspension, large power plant, 4 PR tires, driver, ${parts}. ${armor}.`;
}

export class LiveSheetPage {
  readonly happened: Locator;
  readonly telling: Locator;
  readonly odds: Locator;

  constructor(readonly page: Page) {
    this.happened = answer(page, 'What happened');
    this.telling = answer(page, 'Tell your opponent');
    this.odds = page.getByRole('list', { name: 'Rolls needed' });
  }

  /** Shares the vehicle, and starts its game with no reflex bonus. */
  static async start(page: Page, request: APIRequestContext, text: string, speed: number): Promise<LiveSheetPage> {
    const { id } = await (await request.post('/api/v1/sheets', { data: { text } })).json();
    await page.goto(`/v/${id}/play`);
    await enterRoll(page, 'Starting speed', speed);
    await enterRoll(page, 'Reflex roll', 3);
    return new LiveSheetPage(page);
  }

  press(name: string | RegExp): Promise<void> {
    return button(this.page, name).click();
  }

  gauge(name: string): Locator {
    return this.page.getByRole('group', { name, exact: true });
  }

  part(name: string): Locator {
    return this.page.getByRole('listitem', { name, exact: true });
  }

  async fill(name: string, value: number): Promise<void> {
    await field(this.page, name).fill(String(value));
  }

  async select(name: string, label: string): Promise<void> {
    await this.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }

  /** Types each in turn, wherever the focus is: it must follow the questions. */
  async typeRolls(...rolls: number[]): Promise<void> {
    const input = this.page.getByRole('group', { name: 'Dice wanted' }).getByRole('textbox');
    await input.focus();
    for (const roll of rolls) {
      await expect(input).toBeFocused();
      await this.page.keyboard.type(String(roll));
      await this.page.keyboard.press('Enter');
    }
  }

  async takeHit(points: number, weapon: string): Promise<void> {
    await this.press('Damage');
    await this.select('Weapon', weapon);
    await enterRoll(this.page, 'Points of damage', points);
  }
}
