import { expect, test } from 'vitest';
import { readOne, wren } from '@/lib/testing/reading';
import { armamentOf } from './armament';

test('like weapons share a line, with the to-hit, damage and shots of the rulebook', () => {
  expect(armamentOf(readOne(wren('2 MGs front, RL back, laser left')).design)).toEqual([
    { count: 2, name: 'Machine Gun', detail: 'front', toHit: 7, damage: '1d', shots: 20 },
    { count: 1, name: 'Rocket Launcher', detail: 'back', toHit: 8, damage: '2d', shots: 10 },
    { count: 1, name: 'Laser', detail: 'left', toHit: 6, damage: '3d', shots: null },
  ]);
});
