import { expect, test } from '@playwright/test';
import { ArenaPage, DUCK, FIGHTING } from './support/arena';
import { GaragePage, saveCar } from './support/garage';

test('an estimate appears and sharpens, and can be cancelled and taken up again', async ({ page }) => {
  const arena = await ArenaPage.open(page);
  await page.getByRole('radio', { name: '5,000' }).check();
  await expect(arena.shares.first()).toContainText(/95% interval \d+–\d+%/, FIGHTING);
  await expect(arena.panel('Result')).toContainText('estimates from our simulated drivers');
  await arena.button('Cancel').click();
  await expect(arena.button('Go on')).toBeVisible();
  const fought = async (): Promise<number> => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'));
  const atCancel = await fought();
  await page.waitForTimeout(700);
  expect(await fought()).toBe(atCancel);
  await expect(arena.panel('Result').getByRole('status')).toContainText('so far');
  await arena.button('Go on').click();
  await expect.poll(fought, FIGHTING).toBeGreaterThan(atCancel);
});

test('a seed gives the same result with one worker and with four, and after a reload', async ({ page }) => {
  const cores = (value: number): Promise<unknown> =>
    page.addInitScript(
      `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${value}, configurable: true })`,
    );
  await cores(1);
  const arena = await ArenaPage.open(page, '?stock=gnat&stock=ledger');
  await page.getByRole('radio', { name: 'Pillars' }).check();
  const alone = await arena.finish();
  await cores(8);
  await page.reload();
  await expect(arena.names).toHaveText(['Gnat', 'Ledger']);
  await expect(page.getByRole('radio', { name: 'Pillars' })).toBeChecked();
  expect(await arena.finish()).toEqual(alone);
  expect(page.workers()).toHaveLength(4);
});

test('pasted text fights, with its doubts, its idle equipment and the reasons beside it', async ({ page }) => {
  const arena = await ArenaPage.open(page, '?stock=arbiter&stock=gnat');
  await arena.button('Remove Gnat').click();
  await expect(arena.panel('Result')).toContainText('Add an opponent');
  await arena.paste(`${DUCK}, long-distance radio, frobnicator.`);
  await page.getByRole('combobox', { name: 'Division' }).selectOption('5');
  await arena.finish();
  await expect(arena.panel('Result').getByRole('status')).toHaveText('Arbiter wins most');
  await expect(arena.shares.first()).toContainText('Not legal.');
  await expect(arena.shares.last()).toContainText('Not read in full. “frobnicator” is left out.');
  await expect(arena.shares.last()).toContainText(/Not simulated: Long-Distance Radio/i);

  const why = arena.panel('Why');
  await expect(why.getByRole('table')).toContainText(/\$[\d,]+ loaded/);
  await why.getByRole('combobox', { name: 'Vehicle to explain' }).selectOption('Duck');
  await expect(why.getByRole('list', { name: 'Last blow' })).toContainText('Gunfire');
  await expect(why.getByRole('list', { name: 'Through which side' })).toBeVisible();
  await expect(why).toContainText(/half by turn \d+/);
  await expect(why.getByRole('img', { name: /^Damage taken.*Driver: −\d/ })).toBeVisible();
  await why.getByRole('combobox', { name: 'Shown on the diagram' }).selectOption('Where it was killed');
  await expect(why.getByRole('img', { name: /^Where it was killed.*\d%/ })).toBeVisible();
});

test('vehicles come from the garage’s selection, a shared page and both kinds of link', async ({ page }) => {
  const shared = await (await saveCar(page, 'Mule')).share();
  const contained = await page.getByRole('textbox', { name: 'Self-contained address' }).inputValue();
  const garage = await GaragePage.open(page);
  await garage.tick('Mule').check();
  const arena = new ArenaPage(page);
  for (const address of [null, contained, shared]) {
    if (address) await page.goto(address);
    await page.getByRole('link', { name: 'Fight in the arena' }).click();
    await expect(arena.names).toHaveText(['Mule', /./]);
  }
  await arena.paste(shared);
  await arena.paste(contained);
  await page.getByRole('combobox', { name: 'Add from your garage' }).selectOption({ index: 1 });
  await page.getByRole('combobox', { name: 'Add a stock vehicle' }).selectOption('Arbiter (Division 15)');
  await page.reload();
  await expect(arena.names).toHaveText(['Mule (1)', /./, 'Mule (3)', 'Mule (4)', 'Mule (5)', 'Arbiter']);
  await expect(arena.panel('Line-up')).toContainText('The arena is full.');
});

test('what cannot be found or simulated is named', async ({ page }) => {
  const arena = await ArenaPage.open(page, '?stock=gnat&stock=last-stop&stock=nope&design=gone&sheet=gone');
  await expect(arena.panel('Result')).toContainText('Last Stop cannot be simulated');
  for (const problem of ['no stock vehicle “nope”', 'not in this browser’s garage', 'sheet could not be opened'])
    await expect(page.getByText(problem)).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit to the home page, duels are fought and replayed', async ({ page, context }) => {
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    await context.setOffline(true);
    const arena = await ArenaPage.open(page, '?stock=arbiter&stock=gnat');
    await page.goto(await page.getByRole('textbox', { name: 'Link to this replay' }).inputValue(FIGHTING));
    await expect(arena.button('Play')).toBeVisible(FIGHTING);
  });
});

test('the sides account for every death, those by fire too', async ({ page }) => {
  const arena = await ArenaPage.open(page, '?stock=arbiter&stock=dry-county');
  await arena.finish();
  const share = async (list: string, row: string): Promise<string> => {
    const text = await page
      .getByRole('list', { name: list })
      .getByRole('listitem')
      .filter({ hasText: new RegExp(`^${row}`) })
      .innerText();
    return text.replace(row, '');
  };
  expect(parseInt(await share('Through which side', 'No side'))).toBeGreaterThanOrEqual(
    parseInt(await share('Last blow', 'Fire')),
  );
});
