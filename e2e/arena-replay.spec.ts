import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { decodeReplay, encodeReplay, replayPath } from '../lib/arena/replay-link';
import { ArenaPage, DUCK, FIGHTING } from './support/arena';

const FROZEN = readFileSync('lib/testing/frozen/replay-1.txt', 'utf8').trim();

async function watchMismatch(page: Page): Promise<ArenaPage> {
  const arena = await ArenaPage.open(page, '?stock=arbiter&stock=gnat');
  await arena.button('Remove Gnat').click();
  await arena.paste(`${DUCK}.`);
  await arena.finish();
  await expect(arena.button('Play')).toBeVisible(FIGHTING);
  return arena;
}

test('a typical win and loss can be stepped, played, scrubbed and sent', async ({ page, browser }) => {
  test.slow();
  const arena = await watchMismatch(page);
  const time = page.getByRole('slider', { name: 'Time' });
  await arena.button('Next phase').dblclick();
  await expect(time).toHaveAttribute('aria-valuetext', 'Turn 1, phase 2');
  await arena.button('Previous phase').click();
  await expect(time).toHaveValue('1');
  await arena.button('Play').click();
  await expect(time).not.toHaveValue(/^[0-3]$/);
  await arena.button('Pause').click();
  await expect(arena.button('Play')).toBeVisible();
  await time.press('End');
  await expect(arena.panel('Replay').getByRole('status')).toHaveText('Arbiter wins');
  const log = await page.getByRole('group', { name: 'Log' }).innerText();
  expect(log).toContain('Duck:');
  await expect(arena.panel('Replay')).toContainText('This link reveals every design');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const friend = await browser.newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Link to this replay' }).inputValue());
  await friend.getByRole('slider', { name: 'Time' }).press('End', FIGHTING);
  await expect(friend.getByRole('group', { name: 'Log' })).toHaveText(log, { useInnerText: true });
  await expect(friend.getByText('not the duel that its sender saw')).toBeHidden();
  await friend.getByRole('link', { name: 'See who wins most' }).click();
  await expect(new ArenaPage(friend).names).toHaveText(['Arbiter', 'Duck']);
  await friend.close();

  await page.getByRole('combobox', { name: 'Vehicle to watch' }).selectOption('Duck');
  await page.getByRole('radio', { name: 'Typical loss' }).check();
  await time.press('End');
  await expect(arena.panel('Replay').getByRole('status')).toHaveText('Arbiter wins');
});

test('a link says when it plays differently, or is cut off', async ({ page }) => {
  const decoded = decodeReplay(FROZEN);
  if (!decoded.ok) throw new Error(decoded.message);
  await page.goto(replayPath(encodeReplay({ ...decoded.replay, digest: 'another' })));
  await expect(page.getByText('not the duel that its sender saw')).toBeVisible(FIGHTING);
  await page.goto(replayPath(FROZEN.slice(0, -40)));
  await expect(page.getByText('The end of this link is missing.')).toBeVisible();
});

test('with reduced motion, nothing glides and the view keeps still', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(replayPath(FROZEN));
  await page.getByRole('button', { name: 'Play' }).click(FIGHTING);
  await expect(page.getByRole('slider', { name: 'Time' })).not.toHaveValue('0');
  await expect(page.locator('[data-car]').first()).toHaveCSS('transition-duration', '0s');
  await expect(page.getByRole('checkbox', { name: 'Follow the cars' })).not.toBeChecked();
});

test('the page and the navigation fit 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await watchMismatch(page);
  await expect(page.getByRole('checkbox', { name: 'Follow the cars' })).toBeChecked();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const links = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
  const boxes = await links.evaluateAll((all) => all.map((link) => link.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(8);
  expect(boxes.filter(({ left, right, width }) => left < 0 || right > 320 || width < 44)).toEqual([]);
});
