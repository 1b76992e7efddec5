import { withGuns } from '@/lib/testing/huge-designs';
import { expect } from '@playwright/test';
import { test } from './support/hosting';

test('the page of a huge design is short and says so, and its tags have a clean name', async ({ serve, page }) => {
  const server = await serve();
  const design = { ...withGuns(300), name: '\u202eHoarder\u3164' };
  const { url } = await (await page.request.post(`${server.url}/api/v1/sheets`, { data: { design } })).json();
  await page.goto(url);

  await expect(page.getByRole('note')).toContainText('too large to show in full');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'illegal');
  await expect(page.locator('[data-stat-block]')).toContainText('300 MGs');
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', 'Hoarder');
  await expect(page.getByRole('img', { name: 'Hoarder, from above' })).toHaveJSProperty('naturalWidth', 1200);
});
