import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { BuilderPage } from './support/builder';

// The builder opens on a car of under $10,000 with one machine gun, and weight and money to spare.

const DUELS = { timeout: 150_000 };
test.describe.configure({ timeout: 180_000 });

async function openArena(page: Page): Promise<Locator> {
  await page.getByRole('tab', { name: 'Arena' }).click();
  return page.getByRole('tabpanel');
}

const button = (within: Locator, name: string): Locator => within.getByRole('button', { name, exact: true });

test('a test gives a score and the worst match-up, which an edit puts out of date', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const panel = await openArena(page);
  await expect(panel).toContainText('Division 10, going by its cost');
  await button(panel, 'Test in the arena').click();
  await expect(panel).toContainText(/Wins \d+% \d+ to \d+%, at 95% confidence.*Worst match-up: /, DUELS);
  expect((await new AxeBuilder({ page }).include('[role=tabpanel]').analyze()).violations).toEqual([]);

  await builder.setArmor({ Front: 150 });
  await expect(panel).toContainText('Out of date');
  await expect(button(panel, 'Improve')).toBeDisabled();
  await builder.press('Undo');
  await expect(panel).not.toContainText('Out of date');
  const link = panel.getByRole('link', { name: 'See why against Ledger' });
  await expect(link).toHaveAttribute(
    'href',
    `/arena?design=${new URL(page.url()).searchParams.get('id')}&stock=ledger`,
  );
});

test('Improve can be cancelled, goes on behind another tab, and its gain is one step to undo', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  const panel = await openArena(page);
  await button(panel, 'Improve').click();
  await expect(panel.getByRole('progressbar')).toHaveAttribute('value', /0\.\d/);
  await button(panel, 'Cancel').click();
  await expect(panel.getByRole('progressbar')).toBeHidden();

  await button(panel, 'Improve').click();
  await page.getByRole('tab', { name: 'Stat block' }).click();
  await expect(panel).toContainText('Armor');
  const before = await panel.innerText();
  await openArena(page);
  const apply = panel.getByRole('button', { name: /^Apply: / }).first();
  await apply.click(DUELS);
  await builder.expectLegal();
  await expect(apply).toBeDisabled();
  await button(panel, 'Undo').click();
  await expect(apply).toBeEnabled();
  await page.getByRole('tab', { name: 'Stat block' }).click();
  await expect(panel).toHaveText(before, { useInnerText: true });
});
