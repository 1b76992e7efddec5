import { expect, type Locator, type Page } from '@playwright/test';

export const PHONE = { viewport: { width: 360, height: 780 }, hasTouch: true, isMobile: true };

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: true });
export const field = (scope: Scope, name: string): Locator => scope.getByRole('spinbutton', { name, exact: true });
export const answer = (scope: Scope, name: string): Locator => scope.getByRole('status', { name });

/** A static page takes input only once its scripts have run. */
export async function visit(page: Page, address: string): Promise<void> {
  await page.goto(address, { waitUntil: 'networkidle' });
  // On a busy machine the network is quiet before the scripts have run. Next adds this once they have.
  await page.locator('next-route-announcer').waitFor({ state: 'attached' });
}

export async function enterRoll(page: Page, label: string, die: number): Promise<void> {
  const input = page.getByRole('textbox', { name: label, exact: true });
  await input.fill(String(die));
  await input.press('Enter');
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

/** A car called Boss, which leads, and a bike called Flea. */
export async function buildWarband(page: Page, name: string): Promise<void> {
  await page.goto('/table/furious-geoff/warband');
  await page.getByRole('textbox', { name: 'Warband name' }).fill(name);
  await button(page, /^Bike or trike Type/).click();
  for (const [index, vehicle] of ['Boss', 'Flea'].entries()) {
    await page
      .getByRole('group', { name: `Vehicle ${index + 1}` })
      .getByLabel('Name')
      .fill(vehicle);
  }
  await expect(page.getByText('Saved in your garage')).toBeVisible();
}

export { shareLink as shareWarband } from './share';

/** The warband that `buildWarband` makes, against itself. */
export async function startGame(page: Page): Promise<void> {
  await buildWarband(page, 'Rust Rats');
  await button(page, 'Play').click();
  await expect(button(page, /^Remove .*Rust Rats/)).toBeVisible();
  await button(page, 'Add Rust Rats').click();
  await button(page, 'Start the game').click();
}
