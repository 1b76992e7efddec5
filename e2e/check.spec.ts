import { kart, UNKNOWN_PART } from '@/lib/server/testing/stat-blocks';
import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { BuilderPage } from './support/builder';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const box = (page: Page) => page.getByRole('textbox', { name: 'Stat block' });
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const expectVerdict = (page: Page, verdict: string) =>
  expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', verdict);

async function check(page: Page, text: string): Promise<void> {
  await page.goto('/check');
  await box(page).fill(text);
}

test('a stat block is checked in the browser, and outlives a reload with its division', async ({ page }) => {
  await page.route('**/api/**', (route) => route.abort());
  await check(page, kart({ totals: '2,302 lbs., $3,000' }));
  await expectVerdict(page, 'legal');
  await expect(page.getByRole('row', { name: 'Cost $3,000 $3,848 +$848' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Weight 2,302 lb 2,300 lb rounding' })).toBeVisible();

  await page.getByRole('combobox', { name: 'Division' }).selectOption('5');
  await page.reload();
  await expect(page.locator('[data-verdict]')).toHaveText(/^Legal .*Division 5/);
});

test('an unread piece is marked, and its suggestion mends the text', async ({ page }) => {
  await check(page, kart().replace('suspension', 'suspenzion'));
  await expect(page.locator('mark')).toContainText('suspenzion');
  await expectVerdict(page, 'incomplete');
  await press(page, /^Did you mean/);
  await expect(box(page)).toHaveValue(kart());
  await expectVerdict(page, 'legal');
});

test('the reply and the Markdown are copied, and a fix opens in the builder', async ({ page }) => {
  await check(page, kart().replace('F5', 'F15'));
  await press(page, 'Copy reply');
  await expect.poll(() => clipboard(page)).toMatch(/^Büro Kart: NOT LEGAL[^]*50 lb over[^]*Fix: /);
  await press(page, 'Copy as Markdown');
  await expect.poll(() => clipboard(page)).toContain('### Büro Kart');

  await page.locator('[data-fix]').first().click();
  const builder = new BuilderPage(page);
  await expect(builder.name).toHaveValue('Büro Kart');
  await builder.expectLegal();
});

test('a file of several vehicles gives a table to choose from', async ({ page }) => {
  await check(page, 'Bring dice.');
  await expect(page.getByText('No vehicle was found')).toBeVisible();
  const buffer = Buffer.from(`\ufeff${kart()}\r\n\r\n${kart({ name: 'Time Kart', extra: UNKNOWN_PART })}`, 'utf16le');
  await page.locator('input[type=file]').setInputFiles({ name: 'entries.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByText('2 vehicles: 1 legal, 1 incomplete.')).toBeVisible();
  await press(page, 'Time Kart');
  await expect(page.locator('mark')).toHaveText(UNKNOWN_PART);
  await press(page, 'Open in builder');
  await expect(new BuilderPage(page).name).toHaveValue('Time Kart');
});

test('a dropped file is read, and a picture is refused without losing the text', async ({ page }) => {
  const drop = async (name: string, content: string) => {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.content], file.name));
        return transfer;
      },
      { name, content },
    );
    await box(page).dispatchEvent('drop', { dataTransfer });
  };
  await check(page, '');
  await drop('kart.txt', kart());
  await expectVerdict(page, 'legal');
  await drop('kart.png', 'PNG\r\n\0\0\0\rIHDR and a great deal more');
  await expect(page.getByText('kart.png is not a text file')).toBeVisible();
  await expect(box(page)).toHaveValue(kart());
});

test('an incomplete vehicle stays so when shared, and when checked again from its sheet', async ({ page }) => {
  await check(page, `${kart({ extra: UNKNOWN_PART })}\n\n${kart({ name: 'Secret Kart' })}`);
  await press(page, 'Share');
  await press(page, 'Make a link');
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expectVerdict(page, 'incomplete');
  await expect(page.getByRole('region', { name: 'Not read in full' })).toContainText(UNKNOWN_PART);
  await expect(page.getByRole('button', { name: 'Copy as Markdown' })).toBeVisible();

  await page.getByRole('link', { name: 'Check under other rules' }).click();
  await expect(box(page)).toHaveValue(kart({ extra: UNKNOWN_PART }));
  await expectVerdict(page, 'incomplete');
});

test('the example is accessible, and fits a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/check');
  await press(page, 'Try an example');
  await expectVerdict(page, 'illegal');
  await expect(page.locator('[data-verdict]')).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
