import { expect, test, type Page } from '@playwright/test';
import { defaultDesign } from '@/lib/design/default';
import { encodeLink } from '@/lib/design/link';
import { BuilderPage } from './support/builder';
import { saveCar } from './support/garage';

const LINK = encodeLink({ design: defaultDesign(), rules: 'classic', division: null });

/** Lets through only the scripts that a visit to `plain` fetches. */
async function failScriptsBeyond(page: Page, plain: string): Promise<void> {
  const fetched = new Set<string>();
  await page.route('**/_next/static/**/*.js', (route) => fetched.add(route.request().url()) && route.continue());
  await page.goto(plain, { waitUntil: 'networkidle' });
  await page.route('**/_next/static/**/*.js', (route) =>
    fetched.has(route.request().url()) ? route.continue() : route.abort(),
  );
  await page.goto('about:blank');
}

for (const [plain, rest] of [
  ['/design', '?stock=gnat'],
  ['/design', '?event=heat'],
  ['/design', `?from=link#${LINK}`],
  ['/check', `?from=link#${LINK}`],
  ['/play', `#${LINK}`],
]) {
  test(`${plain + rest.replace(LINK, '…')} names a failed download as the cause`, async ({ page }) => {
    await failScriptsBeyond(page, plain);
    await page.goto(plain + rest);
    await expect(page.getByText('Part of the app could not be downloaded.')).toBeVisible();
  });
}

test('the home page stands when its cards of recent designs cannot be downloaded', async ({ page }) => {
  await failScriptsBeyond(page, '/');
  const other = await page.context().newPage();
  await saveCar(other, 'Mule');
  await other.close();
  await page.goto('/');
  const recent = page.getByRole('region', { name: 'Your recent designs' });
  await expect(recent.getByText('could not be downloaded')).toBeVisible();
  await page.unrouteAll();
  await recent.getByRole('button', { name: 'try again' }).click();
  await expect(recent.getByRole('heading', { name: 'Mule' })).toBeVisible();
});

test('a dialog that could not be downloaded says so in its place, and comes on a retry', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const builder = await BuilderPage.open(page);
  await page.waitForLoadState('networkidle');
  await page.route('**/_next/static/**', (route) => route.abort());
  for (const name of [/^Print$/, /^Share$/, /Diagram and findings/, /^Add a weapon: back/]) {
    await page.keyboard.press('Escape');
    await expect(builder.dialog).toBeHidden();
    await page.getByRole('button', { name }).click();
    await expect(builder.dialog.getByRole('button', { name: 'try again' })).toBeInViewport();
    await expect(page.getByText('could not be downloaded')).toHaveCount(1);
    await expect(builder.dialog.locator(':focus')).toContainText('try again');
  }

  await page.unrouteAll();
  await builder.press('try again');
  await expect(builder.dialog.getByRole('option').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Add a weapon: back' })).toBeFocused();
  await builder.press('Share');
  await expect(builder.dialog.getByRole('button', { name: 'Make a link' })).toBeVisible();
  // The browser's own Print has its sheet again, though nobody pressed the app's.
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('[data-print-only]')).toContainText('Mid-sized');
});

test('the design cannot change while Share is on its way', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.name.fill('Mule');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/_next/static/**', (route) => held.then(() => route.continue()));
  await builder.press('Share');
  await expect(page.getByRole('dialog', { name: 'Loading…' })).toBeVisible();
  await page.locator('input[name=name]').focus();
  await page.keyboard.type('Newer car');
  release();
  await expect(builder.dialog.getByRole('button', { name: 'Make a link' })).toBeVisible();
  await expect(page.locator('input[name=name]')).toHaveValue('Mule');
});
