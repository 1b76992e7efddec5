import { expect, test, type Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defaultDesign } from '@/lib/design/default';
import { decodeLink, encodeLink } from '@/lib/design/link';
import { kart } from '@/lib/server/testing/stat-blocks';
import { BuilderPage } from './support/builder';
import { saveCar } from './support/garage';
import { shareLink } from './support/share';
import { button } from './support/table';

const PRIVATE = /example\.com|4711|not tell/;
const EMAIL = `From: Ada <ada@example.com>\nMy door code is 4711.\n\n${kart()}\n\nNote: do not tell Bo.`;

/** A PNG's header gives its size. */
async function downloaded(page: Page, name: string): Promise<{ file: string; width: number; height: number }> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const png = readFileSync(await download.path());
  return { file: download.suggestedFilename(), width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

test('of a pasted e-mail, a reader gets the vehicle alone, as previewed', async ({ page }) => {
  await page.goto('/check');
  await page.getByRole('textbox').fill(EMAIL);
  const url = await shareLink(page);
  const carried = await page.getByRole('textbox', { name: 'Self-contained address' }).inputValue();
  expect(JSON.stringify(decodeLink(new URL(carried).hash))).toMatch(/Büro Kart/);
  expect(JSON.stringify(decodeLink(new URL(carried).hash))).not.toMatch(PRIVATE);
  await button(page, 'See what a reader will see').click();
  const preview = page.getByRole('dialog', { name: 'What a reader will see' });
  await expect(preview.getByRole('region', { name: 'Its text' })).toContainText(kart());
  await expect(preview).not.toContainText(PRIVATE);
  const previewed = await preview.getByRole('region').allTextContents();

  await page.reload();
  expect(await shareLink(page)).toBe(url);
  await page.goto(url);
  const shown = await page.getByRole('article').getByRole('region').allTextContents();
  expect(shown.slice(0, -1)).toEqual(previewed.slice(0, -1));
  expect(await page.content()).not.toMatch(/example\.com|door code|not tell/);
});

test('a shared page leads with the stat block and the weapons', async ({ page, request }) => {
  await page.goto((await (await request.post('/api/v1/sheets', { data: { text: kart() } })).json()).url);
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toContainText([
    'Stat block',
    'Weapons',
    'Findings and rulings',
    'Formats and divisions',
  ]);
  await expect(page.getByRole('row', { name: 'Machine Gun front 7 1d 20' })).toBeVisible();
});

test('a picture, a token at true scale and BBCode are made without the server', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const builder = await saveCar(page, 'Mule');
  await page.route('**/api/**', (route) => route.abort());
  await builder.press('Share');
  expect(await downloaded(page, 'Picture (PNG)')).toMatchObject({ file: 'mule.png', width: 1800 });
  // A car is 1" by 1/2": four squares of 70 pixels by two.
  expect(await downloaded(page, 'Tabletop token')).toMatchObject({ width: 140, height: 280 });
  await builder.press('Copy as BBCode');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\[b\]Mule\[\/b\]/);
});

test('a self-contained link opens when pasted into Check, and a long one gets a warning', async ({ page }) => {
  const noise = Array.from({ length: 44 }, (_, at) => createHash('sha256').update(String(at)).digest('base64'));
  const design = { ...defaultDesign(), name: 'Mule', notes: noise.join(' ') };
  await page.goto('/check');
  await page
    .getByRole('textbox')
    .fill(`http://club.test/s#${encodeLink({ design, rules: 'classic', division: null })}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mule');
  await page.getByRole('link', { name: 'Open a copy in the builder' }).click();
  const builder = new BuilderPage(page);
  await builder.press('Share');
  await expect(builder.dialog).toContainText(/This link is 2,\d{3} characters long/);
});
