import { expect, test } from 'vitest';
import { ARMOR, GEAR, partsOf, readAll, readOne, wren } from '@/lib/testing/reading';

const CAR = wren('MG front');

test.each([
  ['boat', `Minnow -- Speedboat, large boat power plant, pilot, RL front. ${ARMOR}. $9,000.`],
  ['helicopter', `Gnat -- One-man helicopter, mini copter plant, pilot, 2 MGs front. ${ARMOR}. $29,000.`],
  ['hovercraft', `Skimmer -- Small hovercraft, small hover plant, pilot, laser front. ${ARMOR}. $29,000.`],
  ['"Luxery"', wren('laser front', 'Slip').replace('Luxury', 'Luxery')],
  ['"Sedun"', ['Name: Slip', 'Body: Sedun', GEAR, 'Weapons: laser front', ARMOR].join('\n')],
])('a %s is named, and keeps out of its neighbors', (reason, stranger) => {
  const { reports, skipped } = readAll([CAR, stranger, CAR].join('\n\n'));
  expect(reports.map(partsOf)).toEqual([CAR, CAR].map(readOne).map(partsOf));
  expect(skipped).toMatchObject([{ text: stranger, reason: expect.stringContaining(reason) }]);
});

test.each([
  '{"bodyName": "Luxury", "chassis": "Heavy", "frontArmor": 20, "weapons": [{"name": "MG"}]}',
  '<?xml version="1.0"?><car><body>Luxury</body><chassis>heavy chassis</chassis></car>',
  'body_type=Luxury\nchassis_type=heavy chassis\npower_plant=large power plant\nfront_armor=20',
])('another program’s save file is refused as such', (text) => {
  expect(readAll(text)).toMatchObject({ ok: false, message: expect.stringContaining('another program') });
});
