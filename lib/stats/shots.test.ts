import { expect, test } from 'vitest';
import { newFitting } from '@/lib/design/create';
import { mule } from '@/lib/testing/build';
import { shotOf } from './shots';

const fitted = (item) => mule({ weapons: [[item, 'front']] }).units[0].weapons[0];

test('a pulse laser adds a point to each of its three dice', () => {
  expect(shotOf(fitted('laser')).damage).toBe('3d');
  const pulse = { ...fitted('laser'), fittings: [newFitting('pulse-laser')] };
  expect(shotOf(pulse)).toMatchObject({ damage: '3d+3', roll: { dice: 3, plus: 3 } });
});

test('tracers take a point from each of a Vulcan’s two dice', () => {
  expect(shotOf(fitted('vulcan-machine-gun'), { ammo: 'normal', mods: ['tracer'], shots: 20 }).damage).toBe('2d-2');
});
