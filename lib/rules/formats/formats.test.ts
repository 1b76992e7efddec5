import { expect, test } from 'vitest';
import { leadUnit } from '@/lib/design/queries';
import { addCustomPart } from '@/lib/design/part-edits';
import { car, cycle, gasCar, racer, sidecar, trike } from '@/lib/reference/specimens';
import { mule } from '@/lib/testing/build';
import { severitiesOf } from '@/lib/testing/rule-tester';
import { severitiesIn } from '@/lib/testing/text-tester';

const FORMATS = ['avro-duel', 'avro-race', 'aada'];
const [OK, ERROR, WARNING] = ['', 'error', 'warning'];

const driverWith = (gear: string): string => car('', { crew: `driver w/${gear}` });
const skilled = (driver: string, gunner: string): string => car(`gunner (${gunner})`, { crew: `driver (${driver})` });
// The 100 cid engine does 50 miles to the gallon.
const gallons = (count: number): string => gasCar('', { plant: `100 cid engine, ${count}-gallon HD tank` });

// The last column is what the AVRO duel, the AVRO race and the AADA duel make of it.
test.each([
  ['vehicle-type', 'a race car', racer(), [OK, OK, ERROR]],
  ['vehicle-type', 'a cycle and sidecar', cycle() + sidecar(), [OK, OK, OK]],
  ['crew-limit', 'one gunner', car('gunner'), [OK, ERROR, OK]],
  ['crew-limit', 'a passenger', car('passenger'), [ERROR, ERROR, ERROR]],
  ['crew-limit', 'a gunner in the sidecar', cycle() + sidecar('gunner'), [OK, ERROR, OK]],
  ['fuel-range', '100 miles', gallons(2), [ERROR, ERROR, OK]],
  ['fuel-range', 'exactly 150 miles', gallons(3), [OK, OK, OK]],
  ['gas-not-allowed', 'a gas engine', gasCar(), [OK, OK, ERROR]],
  ['not-in-rules', 'a magazine’s item', car('spinal-mounted ATG front'), [OK, OK, ERROR]],
  ['not-in-rules', 'military gear', car('super rocket front'), [ERROR, ERROR, ERROR]],
  ['banned-item', 'the AADA’s list', car('bollix'), [ERROR, ERROR, ERROR]],
  ['banned-item', 'a conditional ban', car('armored searchlight'), [WARNING, WARNING, WARNING]],
  ['banned-item', 'a bomb', car('cloud bomb back'), [ERROR, ERROR, OK]],
  ['banned-item', 'plastique', driverWith('plastique brick'), [ERROR, ERROR, OK]],
  ['banned-item', 'oil', car('oil jet back'), [OK, ERROR, OK]],
  ['banned-item', 'spikes', car('spikedropper back'), [OK, ERROR, OK]],
  ['banned-item', 'mines', car('minedropper back'), [OK, ERROR, OK]],
  ['banned-item', 'a thrown oil grenade', driverWith('flaming oil grenade'), [OK, ERROR, OK]],
  ['banned-item', 'launched oil grenades', car('grenade launcher front w/10 flaming oil shots'), [OK, ERROR, OK]],
  ['banned-item', 'smoke and paint', car('smokescreen back, paint spray back'), [OK, OK, OK]],
  ['banned-item', 'proximity-fused shots', car('RL front w/10 proximity-fused shots'), [OK, ERROR, OK]],
  ['offensive-spaces', 'three spaces', car('3 MGs front'), [OK, ERROR, OK]],
  ['offensive-spaces', 'smoke rockets beside two spaces', car('2 MGs front, RL back w/10 smoke shots'), [OK, OK, OK]],
  ['skill-points', '60 points', skilled('Driver +2', 'Gunner +2'), [OK, OK, OK]],
  ['skill-points', '70 points', skilled('Driver +2, Handgunner', 'Gunner +2'), [ERROR, ERROR, WARNING]],
  ['skill-points', '40 in one skill', skilled('Driver +3', 'Gunner'), [ERROR, ERROR, WARNING]],
  ['encumbrance', 'gear that is weighed instead', driverWith('4 rifles'), [OK, OK, OK]],
])('%s: %s', (rule, _, text, expected) => {
  expect(FORMATS.map((rules) => severitiesIn(rule, text, { rules }).join())).toEqual(expected);
});

test('a trike duels, and does not race', () => {
  expect(FORMATS.map((rules) => severitiesIn('vehicle-type', trike(), { rules }).join())).toEqual([OK, ERROR, OK]);
});

test('AVRO bans military gear even with its pack on', () => {
  expect(severitiesIn('banned-item', car('super rocket front'), { rules: 'avro-duel,military' })).toEqual([ERROR]);
});

test('every format refuses a custom part, and open play takes it', () => {
  const design = mule({}, (draft) => addCustomPart(draft, leadUnit(draft)));
  const severities = [...FORMATS, 'pyramid'].map((rules) => severitiesOf('banned-item', design, { rules }).join());
  expect(severities).toEqual([ERROR, ERROR, ERROR, OK]);
});

test('a referee can allow gas, and bar an item', () => {
  const choice = { rules: 'aada', house: { settings: { gas: true, bannedItems: ['radar'] } } };
  expect(severitiesIn('gas-not-allowed', gasCar(), choice)).toEqual([]);
  expect(severitiesIn('banned-item', car('radar'), choice)).toEqual([ERROR]);
});
