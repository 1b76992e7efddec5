import { expect, test, type Page } from '@playwright/test';
import { GaragePage, saveCar } from './support/garage';

/** From now on, each write to the stores named fails as it does when the disk is full. */
function fillStorage(page: Page, stores: string[]): Promise<void> {
  return page.evaluate((names) => {
    for (const method of ['add', 'put'] as const) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...args) {
        if (names.includes(this.name)) throw new DOMException('Full', 'QuotaExceededError');
        return write.apply(this, args);
      };
    }
  }, stores);
}

test('duplicates, renames, searches and filters, and undoes deletions', async ({ page }) => {
  await saveCar(page, 'Mule', '?division=10');
  await saveCar(page, 'Too dear', '?division=5');
  const garage = await GaragePage.open(page);
  await garage.button('Duplicate Mule').click();
  await garage.button('Rename Mule (copy)').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Émile</b>');
  await page.keyboard.press('Enter');
  await expect(garage.names).toHaveText(['<b>Émile</b>', 'Too dear', 'Mule']);

  await page.getByRole('searchbox').fill('emile');
  await expect(garage.names).toHaveText(['<b>Émile</b>']);
  await page.getByRole('combobox', { name: 'Legality' }).selectOption('Not legal');
  await garage.button('Show all').click();
  await page.getByRole('combobox', { name: 'Division' }).selectOption('Division 5');
  await expect(garage.names).toHaveText(['Too dear']);
  await page.getByRole('combobox', { name: 'Division' }).selectOption('All divisions');

  await garage.button('Delete Too dear').click();
  await expect(garage.names).toHaveCount(2);
  await garage.button('Delete Mule').click();
  await expect(garage.names).toHaveCount(1);
  await garage.button('Undo').click();
  await expect(garage.outcome).toHaveText('Mule is back.');
  await page.reload();
  await expect(garage.names).toHaveText(['<b>Émile</b>', 'Mule']);
});

test('compares two to four designs, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const builder = await saveCar(page, 'Thick');
  await builder.setArmor({ Front: 40 });
  await builder.expectTotals({ Cost: '$7,320' });
  await builder.expectSaved();
  for (const name of ['A', 'B', 'C', 'D']) await saveCar(page, name);
  const garage = await GaragePage.open(page);
  await garage.tick('Thick').check();
  await expect(garage.button('Compare')).toBeDisabled();
  for (const name of ['A', 'B', 'C']) await garage.tick(name).check();
  await expect(garage.tick('D')).toBeDisabled();
  await garage.button('Compare').click();
  const costs = page.getByRole('row', { name: /^Cost/ }).getByRole('cell');
  await expect(costs).toHaveText(['$7,320', '$7,160 best', '$7,160 best', '$7,160 best']);
  await page.getByRole('checkbox', { name: 'Only what differs' }).check();
  await expect(page.getByRole('row', { name: /^Handling class/ })).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a backup restores designs and link keys into a fresh browser', async ({ page, browser }) => {
  const url = await (await saveCar(page, 'Mule')).share();
  const garage = await GaragePage.open(page);
  await expect(page.getByText('No backup yet.')).toBeVisible();
  const backup = await garage.export();
  await expect(page.getByText(/^Backed up on/)).toBeVisible();

  const fresh = await GaragePage.open(await browser.newPage());
  await expect(fresh.page.getByText('No designs here yet')).toBeVisible();
  await fresh.import(backup);
  await expect(fresh.outcome).toHaveText('Added 1 design and 1 link.');
  await fresh.page.getByText('1 link', { exact: true }).click();
  await fresh.button('Delete link').click();
  await fresh.button('Delete for good').click();
  await expect(fresh.outcome).toContainText('is deleted');
  expect((await page.request.get(url.replace('/v/', '/api/v1/sheets/'))).status()).toBe(410);
  await fresh.names.click();
  await expect(fresh.page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Mule');
  await fresh.page.close();
});

test('an old backup leaves newer work alone, and a bad one changes nothing', async ({ page }) => {
  await saveCar(page, 'Mule');
  const address = new URL(page.url()).search;
  const backup = await (await GaragePage.open(page)).export();
  await saveCar(page, 'Mule II', address);
  const garage = await GaragePage.open(page);
  await expect(page.getByText(/changed since your backup.*: 1 design\./)).toBeVisible();

  for (const [text, cause] of [
    [backup.slice(0, 200), 'It was cut off'],
    [backup.replace('"version":1', '"version":2'), 'newer Scrutineer (format 2)'],
    [
      backup.replace('"links":[],"events"', '"links":[{"id":"x","record":{}}],"events"'),
      'Link 1 in this backup cannot be read',
    ],
  ] as const) {
    await garage.import(text);
    await expect(garage.outcome).toContainText(cause);
    await expect(garage.names).toHaveText(['Mule II']);
  }
  await garage.import(backup);
  await expect(garage.names).toHaveText(['Mule II', 'Mule (restored)']);
});

test('keeps a record that it cannot read, and exports it again', async ({ page }) => {
  const designs = [{ id: 'z', unreadable: true, record: { design: { format: 99, name: 'Hover' } } }];
  const garage = await GaragePage.open(page);
  await garage.import(JSON.stringify({ kind: 'scrutineer-garage', version: 1, shelves: { designs } }));
  await expect(page.getByRole('region', { name: 'Cannot be read' })).toContainText('newer Scrutineer (format 99)');
  expect(JSON.parse(await garage.export()).shelves.designs).toEqual(designs);
});

test('an import that fills the storage half-way is taken back', async ({ page, browser }) => {
  await (await saveCar(page, 'Mule')).share();
  const backup = await (await GaragePage.open(page)).export();
  const fresh = await GaragePage.open(await browser.newPage());
  await fillStorage(fresh.page, ['links']);
  await fresh.import(backup);
  await expect(fresh.outcome).toHaveText('Nothing was imported. This browser’s storage is full.');
  await expect(fresh.page.getByText('No designs here yet')).toBeVisible();
  await fresh.page.close();
});

test('reports full storage, then blocked storage, and exports all the same', async ({ page }) => {
  await saveCar(page, 'Mule');
  const garage = await GaragePage.open(page);
  await fillStorage(page, ['designs']);
  await garage.button('Duplicate Mule').click();
  await expect(garage.outcome).toHaveText('No copy was made. This browser’s storage is full.');
  expect(await garage.export()).toContain('"name":"Mule"');

  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  expect(await garage.export()).toContain('"name":"Mule"');
  await expect(page.getByText('does not let Scrutineer store anything')).toBeVisible();
});

test('asks the browser to keep the garage', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await saveCar(page, 'Mule');
  await GaragePage.open(page);
  await expect(page.getByText('This browser has agreed to keep your garage')).toBeVisible();
});

test('a card’s commands keep to one line on a phone', async ({ page }) => {
  await saveCar(page, 'Mule');
  const garage = await GaragePage.open(page);
  for (const width of [375, 320]) {
    await page.setViewportSize({ width, height: 740 });
    const first = await garage.button('Duplicate Mule').boundingBox();
    expect(await garage.button('Delete Mule').boundingBox()).toMatchObject({ y: first?.y });
  }
});
