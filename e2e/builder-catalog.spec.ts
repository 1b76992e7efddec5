import { expect, test } from '@playwright/test';
import * as catalog from '@/lib/catalog';
import { BuilderPage } from './support/builder';

// Ammunition goes by weapon, and app/design/picker/picker.test.ts walks it. A spinal mount is a checkbox.
const TABLES = [
  catalog.bodies,
  catalog.chassisTypes,
  catalog.suspensions,
  catalog.plants,
  catalog.tanks,
  catalog.tires,
  catalog.tireMods,
  catalog.armorTypes,
  catalog.weapons,
  catalog.shotMods,
  catalog.mounts,
  catalog.accessories,
];

const CAR_PICKERS = [
  'Body',
  'Chassis',
  'Suspension',
  'Power plant',
  'Gas tank',
  'Add a plant modification',
  'Type of all tires',
  'Modify all tires',
  'Add wheelguards or hubs',
  'Add a computer or seat',
  'Add personal gear',
  'Add a weapon: front',
  'Modify these shots',
  'Add a magazine or fitting',
  'Add a turret or mount',
  'Add a fitting',
  'Add a link',
  'Add an accessory',
  'Type of plastic',
  'Type of metal',
  'Add component armor',
];

async function offeredBy(builder: BuilderPage, picker: string): Promise<string[]> {
  const showAll = builder.dialog.getByRole('button', { name: /^Show all/ });
  await builder.search(picker, '');
  if (await showAll.isVisible()) await showAll.click();
  await expect(showAll).toBeHidden();
  const ids = await builder.dialog.getByRole('option').evaluateAll((rows) => rows.map((row) => row.dataset.item ?? ''));
  await builder.press('Close');
  return ids;
}

test('every catalog item is in some picker', async ({ page }) => {
  test.slow();
  const builder = await BuilderPage.open(page, '?rules=pyramid,military,avro,advanced-maneuvering');
  await builder.pick('Power plant', '200 cid');
  await page.getByRole('button', { name: /^Ammo and fittings/ }).click();
  await builder.press('Duplicate Machine Gun');
  await builder.pick('Add a turret or mount', 'two-space turret');
  await builder.chooseArmor('Composite');

  const offered: string[] = [];
  for (const picker of CAR_PICKERS) offered.push(...(await offeredBy(builder, picker)));
  await builder.pick('Body', 'heavy cycle');
  for (const picker of ['Add a sidecar', 'Add wheelguards or hubs'])
    offered.push(...(await offeredBy(builder, picker)));
  await builder.pick('Body', 'cabover ten-wheeler');
  await builder.press('Remove the carrier');
  offered.push(...(await offeredBy(builder, 'Add a carrier')));

  const wanted = TABLES.flatMap(({ all }) => all.map(({ id }) => id));
  expect(wanted.filter((id) => !offered.includes(id))).toEqual([]);
});

test('a search finds slicks among the tires, and points to another picker for what is there', async ({ page }) => {
  const builder = await BuilderPage.open(page);
  await builder.pick('Type of all tires', 'slicks');
  await expect(page.getByRole('button', { name: 'Remove Racing Slick' })).toBeVisible();
  await builder.search('Add an accessory', 'laser guidance');
  await expect(builder.dialog.getByRole('status')).toContainText('Laser Guidance Link Weapons › Ammo and fittings');
});
