import AxeBuilder from '@axe-core/playwright';
import { expect, test, type APIRequestContext } from '@playwright/test';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { defaultDesign } from '@/lib/design/default';
import { stockVehicles } from '@/lib/stock';
import { pdfPages } from '@/lib/testing/sheets';

const design = { ...defaultDesign(), name: 'Bête "Жук"; ../x' };

async function share(request: APIRequestContext): Promise<Record<'id' | 'url' | 'deleteKey', string>> {
  return (await request.post('/api/v1/sheets', { data: { design } })).json();
}

test('a shared sheet has a PDF with a safe name, and a picture, until it is deleted', async ({ page, request }) => {
  const { id, url, deleteKey } = await share(request);
  await page.goto(url);
  const pdf = await request.get(String(await page.getByRole('link', { name: 'PDF' }).getAttribute('href')));
  expect(pdf.headers()['content-disposition']).toBe(
    `inline; filename="bete-___-x.pdf"; filename*=UTF-8''${encodeURIComponent('bête-жук-x.pdf')}`,
  );
  expect(pdfPages(await pdf.body())).toEqual([expect.stringContaining('Жук')]);

  const picture = String(await page.locator('meta[property="og:image"]').getAttribute('content'));
  expect(picture).toBe(`${url}/preview.png`);
  expect((await request.get(picture)).headers()['content-type']).toBe('image/png');

  await request.delete(`/api/v1/sheets/${id}`, { headers: { Authorization: `Bearer ${deleteKey}` } });
  for (const address of [picture, pdf.url(), `${url}/record.svg`])
    expect((await request.get(address)).status()).toBe(410);
});

test('a shared sheet’s print options reach its PDF, and a bad one is named', async ({ page, request }) => {
  const { url } = await share(request);
  await page.goto(url);
  await page.getByText('Print options').click();
  for (const name of ['QR code', 'Ledger page', 'Counters']) await page.getByRole('checkbox', { name }).check();
  const asked = page.waitForRequest(/sheet\.pdf/);
  await page.getByRole('button', { name: 'Make the PDF' }).click({ noWaitAfter: true });
  const pages = pdfPages(await (await request.get((await asked).url())).body());
  expect(pages).toEqual(['RECORD SHEET', 'LEDGER', 'COUNTERS'].map((title) => expect.stringContaining(title)));

  for (const query of ['paper=a3', 'colour=red', 'qr=maybe', 'view=all']) {
    const answer = await request.get(`${url}/sheet.pdf?${query}`);
    expect(answer.status()).toBe(400);
    expect((await answer.json()).error.issues[0].path).toEqual(query.split('=', 1));
  }
});

test('the browser’s own Print gives the record sheet on one page', async ({ page, request }) => {
  const { url } = await share(request);
  for (const address of [url, '/design']) {
    await page.goto(address);
    for (const format of ['Letter', 'A4']) {
      await expect(async () => {
        const pages = pdfPages(await page.pdf({ format }));
        expect(pages).toEqual([expect.stringContaining('HANDLING STATUS')]);
        expect(pages[0]).not.toMatch(/Share|Copy link/);
      }).toPass();
    }
  }
});

test('a right-to-left name reads the same on the page and in the browser’s print, and reaches the PDF', async ({
  page,
  request,
}) => {
  const data = { design: { ...design, name: 'רכב 15 (Mk II)', notes: '赤い稲妻' } };
  const { url } = await (await request.post('/api/v1/sheets', { data })).json();
  expect(pdfPages(await (await request.get(`${url}/sheet.pdf`)).body())[0]).toMatch(/\(Mk II\) 15 .?רכב[^]*赤い稲妻/);

  await page.goto(url);
  const fromLeftToRight = (element: Element): string[] => {
    const text = element.firstChild ?? element;
    const leftOf = (word: string): number => {
      const [range, start] = [new Range(), text.textContent?.indexOf(word) ?? 0];
      range.setStart(text, start);
      range.setEnd(text, start + word.length);
      return range.getBoundingClientRect().left;
    };
    return ['רכב', '15', 'Mk'].sort((one, other) => leftOf(one) - leftOf(other));
  };
  expect(await page.getByRole('heading', { level: 1 }).evaluate(fromLeftToRight)).toEqual(['Mk', '15', 'רכב']);
  await expect(async () => expect(pdfPages(await page.pdf())[0]).toMatch(/Mk II[^]{0,9}15[^]{0,9}רכב/)).toPass();
});

test('a rig’s page prints as many pages as its PDF has, and no longer once it is left', async ({ page, request }) => {
  const rig = stockVehicles().findLast((vehicle) => vehicle.design.units.length > 1)?.design;
  const { url } = await (await request.post('/api/v1/sheets', { data: { design: rig } })).json();
  const { length } = pdfPages(await (await request.get(`${url}/sheet.pdf`)).body());
  expect(length).toBeGreaterThan(1);
  await page.goto(url);
  await expect(page.locator('[data-print-only] > div')).toHaveCount(length);
  expect(pdfPages(await page.pdf())).toHaveLength(length);
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(page.locator('[data-print-only]')).toHaveCount(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a shared sheet prints its record sheet as soon as it has loaded', async ({ page, request }) => {
    await page.goto((await share(request)).url);
    expect(pdfPages(await page.pdf())).toEqual([expect.stringContaining('HANDLING STATUS')]);
  });

  test('a browser’s usual margins do not shrink the record sheet', async ({ page, request }) => {
    await page.goto((await share(request)).url);
    const places = (input: Buffer) =>
      String(execFileSync('pdftotext', ['-bbox', '-', '-'], { input })).match(/<word.*/g);
    const margin = { top: '1in', right: '1in', bottom: '1in', left: '1in' };
    expect(places(await page.pdf({ margin }))).toEqual(places(await page.pdf()));
  });
});

test('the builder prints without sharing', async ({ page }) => {
  await page.goto('/design');
  await page.getByLabel('Name', { exact: true }).fill('Unshared');
  await page.getByRole('button', { name: 'Print' }).click();
  const dialog = page.getByRole('dialog', { name: 'Print' });
  await expect(dialog.getByRole('img', { name: 'Record sheet of Unshared' })).toBeVisible();
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);

  await dialog.getByLabel('Exterior only').check();
  await dialog.getByLabel('Counter colour').fill('#1144cc');
  await expect(dialog.getByRole('status')).toHaveText('2 pages');
  expect(pdfPages(await page.pdf({ preferCSSPageSize: true }))).toHaveLength(2);

  const downloading = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Download PDF' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('unshared-exterior.pdf');
  const text = pdfPages(readFileSync(await download.path())).join();
  expect(text).toContain('Small-bore projectile');
  expect(text).not.toMatch(/Machine Gun|\$|armor/i);

  await page.route('**/api/v1/sheet-pdf*', (route) => route.abort());
  await dialog.getByRole('button', { name: 'Download PDF' }).click();
  await expect(dialog.getByRole('alert')).toContainText('The server could not be reached.');
});

test('the built command finds its fonts from any folder', () => {
  const sheet = (...args: string[]) =>
    spawnSync(process.execPath, [resolve('dist/cli.mjs'), 'sheet', '-', '--pdf', ...args], {
      cwd: tmpdir(),
      input: JSON.stringify([design, design]),
    });
  const printed = sheet('-', '--paper', 'a4');
  expect([printed.status, pdfPages(printed.stdout).length]).toEqual([0, 2]);
  expect(sheet('-', '--division', '1').status).toBe(1);

  const refused = sheet('no-such-folder/out.pdf');
  expect([refused.status, String(refused.stderr)]).toEqual([2, expect.stringContaining('folder does not exist')]);
});
