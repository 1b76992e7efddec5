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

test('a part that could not be downloaded says so once it is asked for, and comes on a retry', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await page.waitForLoadState('networkidle');
  await page.route('**/_next/static/**', (route) => route.abort());
  // The press also starts the download of the record sheet, which is not yet asked for.
  await builder.press('Add a weapon: back');
  await expect(builder.form.getByText('could not be downloaded')).toBeVisible();
  await expect(page.getByRole('button', { name: 'try again' })).toHaveCount(1);

  await page.unrouteAll();
  await builder.press('try again');
  await expect(builder.dialog.getByRole('option').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Add a weapon: back' })).toBeFocused();

  await builder.press('Print');
  await expect(builder.dialog.getByRole('region', { name: 'Preview' })).toBeVisible();
});
