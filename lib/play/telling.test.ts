import { expect, test } from 'vitest';
import { triggersOf } from '@/lib/combat/volleys';
import { checkText } from '@/lib/notation/check-text';
import { vehicleOf } from '@/lib/combat/vehicle';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { alarmsOf } from './alarms';
import { ATTACKERS } from './attackers';
import { NEW_GAME, reducerFor } from './game';
import { replay } from './log';
import { toTell } from './telling';

function luxuryWith(parts) {
  const text = `Test -- Luxury, heavy suspension, large power plant, 4 PR tires, driver, ${parts}. Armor: F40, R20, L20, B20, T10, U10.`;
  const rules = resolveRuleset({ rules: 'classic' });
  return vehicleOf(checkText(text, rules)[0].design, rules);
}

/** A number is a roll. */
function play(vehicle, ...steps) {
  const actions = [{ type: 'start', speed: 20 }, 1, ...steps].map((step) =>
    typeof step === 'number' ? { type: 'roll', value: step } : step,
  );
  const { log, refusal } = replay(NEW_GAME, reducerFor(vehicle), actions);
  expect(refusal).toBeNull();
  return log.state;
}

test('only the aimed weapon of a link hits the part that was aimed at', () => {
  const vehicle = luxuryWith('MG front, RL front');
  const linked = vehicleOf(
    { ...vehicle.design, links: [{ item: 'link', weapons: vehicle.design.units[0].weapons.map(({ id }) => id) }] },
    resolveRuleset({ rules: 'classic' }),
  );
  const aim = { target: 'car', range: 2, arc: 'front', side: 'left', targetSpeed: 10, part: 'tire' };
  const shot = { type: 'shoot', trigger: triggersOf(linked)[0].key, gunner: linked.driver.key, aim };
  expect(toTell(linked, play(linked, shot, 12, 3, 12, 1, 6))).toEqual([
    'Machine Gun hits your tire, from the left: 3 damage.',
    'Rocket Launcher hits your left: 7 damage; strips 1 from metal.',
  ]);
});

test('a collision is told with each roll that the other sheet will ask for', () => {
  const vehicle = luxuryWith('MG front');
  const other = { speed: 20, modifier: 1, extraDice: 1 };
  const ram = { type: 'collide', kind: 'head-on', rammed: false, contact: { unit: 0, side: 'front' }, other };
  expect(toTell(vehicle, play(vehicle, ram, 11, 4))).toEqual([
    'I was at 20 mph. Ram dice: 11. Your bumper spikes: 4.',
    'You take 11, are left at 0 mph, and face a D2 hazard.',
  ]);
});

test('a car that has exploded says so, and is a kill', () => {
  const vehicle = luxuryWith('RL front');
  const { sheet } = play(vehicle, { type: 'burn', unit: 0, burning: true }, { type: 'end-turn' }, 1);
  expect(alarmsOf({ vehicle, sheet })).toEqual(['Exploded', 'Killed']);
});

test('p. 31: each attacker has one name, with its kind and fire modifier', () => {
  const named = new Map(ATTACKERS.map(({ name, ...rest }) => [name, rest]));
  expect(named.size).toBe(ATTACKERS.length);
  expect(['Flamethrower', 'Laser', 'Rocket Launcher'].map((name) => named.get(name))).toEqual([
    { kind: 'flame', fire: { modifier: 4, duration: 3 } },
    { kind: 'laser', fire: { modifier: 1, duration: 0 } },
    { kind: 'burst' },
  ]);
});
