import { kart } from '@/lib/server/testing/stat-blocks';
import { expect } from '@playwright/test';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { findProgram } from './programs';
import { test } from './tab';

/** Where each page's number starts, in points. */
function footerPlaces(pdf: Buffer): number[][] {
  const words = execFileSync(findProgram(['pdftotext'], 'poppler-utils'), ['-bbox', '-', '-'], { input: pdf });
  const footers = String(words).matchAll(/xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>Page</g);
  return [...footers].map((place) => place.slice(1).map(Number));
}

test('the browser’s own Print is at the scale of the PDF', async ({ tab, request }) => {
  const { url } = await (
    await request.post(`${process.env.E2E_BASE_URL}/api/v1/sheets`, { data: { text: kart() } })
  ).json();
  const [[x = NaN, y = NaN] = []] = footerPlaces(await (await request.get(`${url}/sheet.pdf`)).body());
  await tab.open(url);
  await tab.expect('//*[@data-print-only]', /HANDLING STATUS/);
  assert(tab.driver.print);
  expect(footerPlaces(await tab.driver.print())).toEqual([[expect.closeTo(x, 0), expect.closeTo(y, 0)]]);
});
