import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { NO_CONNECTION_PAGE, OFFLINE_PAGES } from '../app/_offline/pages';
import { BuilderPage } from './support/builder';
import { GaragePage, saveCar } from './support/garage';
import { buildWarband, shareWarband, startGame } from './support/table';

type Visit = (page: Page) => Promise<unknown>;

async function fillGarage(page: Page): Promise<GaragePage> {
  await (await saveCar(page, 'Mule')).share();
  await saveCar(page, 'Too dear', '?division=5');
  const garage = await GaragePage.open(page);
  for (const name of ['Mule', 'Too dear']) await garage.tick(name).check();
  await page.getByText('1 link', { exact: true }).click();
  return garage;
}

/** Pages that need only their address. Those that work offline are among them already. */
const ADDRESSES = [
  ...OFFLINE_PAGES,
  NO_CONNECTION_PAGE,
  '/events',
  '/events/no-such-event',
  '/no-such-page',
  '/v/no-such-sheet',
];

/** Pages with something on them. */
const STATES: Record<string, Visit> = {
  'the builder with an error': async (page) => {
    const builder = await BuilderPage.open(page, '?division=5');
    await expect(builder.finding('over-budget')).toBeVisible();
  },
  'a checked stat block': async (page) => {
    await page.goto('/check');
    await page
      .getByRole('textbox')
      .fill('Mule -- Compact, small power plant, 4 HD tires, driver, frobnicator. $9,000.');
    await expect(page.locator('[data-verdict]').first()).toBeVisible();
  },
  'a shared sheet': async (page) => page.goto(await (await saveCar(page, 'Mule')).share()),
  'a shared warband': async (page) => {
    await buildWarband(page, 'Rust Rats');
    await page.goto(await shareWarband(page));
  },
  'a game of Furious Geoff': startGame,
  'a garage with designs': fillGarage,
  'a comparison in a fight': async (page) => {
    await (await fillGarage(page)).button('Compare').click();
    await page.getByRole('radio', { name: 'In a fight' }).check();
    await expect(page.getByRole('table')).toHaveCount(4);
  },
  'a comparison': async (page) => {
    await (await fillGarage(page)).button('Compare').click();
    await expect(page.getByRole('table')).toBeVisible();
  },
};

const VISITS: [string, Visit][] = [
  ...ADDRESSES.map((address): [string, Visit] => [address, (page) => page.goto(address, { waitUntil: 'networkidle' })]),
  ...Object.entries(STATES),
];

function axeOn(page: Page): AxeBuilder {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
  // The equipment tables have thousands of like cells, which take axe minutes. The first rows stand for the rest.
  return page.url().endsWith('/rules/equipment') ? axe.exclude('tbody > tr:nth-child(n + 4)') : axe;
}

for (const [name, visit] of VISITS) {
  test(`axe finds no serious fault in ${name}, light or dark`, async ({ page }) => {
    await visit(page);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      // Only colors differ in the dark.
      const axe =
        colorScheme === 'dark' ? axeOn(page).withRules(['color-contrast', 'link-in-text-block']) : axeOn(page);
      const { violations } = await axe.analyze();
      const faults = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect(faults, colorScheme).toEqual([]);
    }
  });
}
