import { expect, test } from 'vitest';
import { vehicleFrom } from '@/lib/testing/fights';
import { CYCLE_AND_SIDECAR, TRACTOR_AND_TRAILER } from '@/lib/testing/rigs';
import { FRONT, table } from '@/lib/testing/shared-duel';
import { viewOf } from './views';

const against = (text) => table([0, 0], false, vehicleFrom(text));

test.each([
  [{ side: 'left' }, {}, '0/armor/left/plastic', 'tractor left'],
  [{ side: 'left' }, { unit: 1 }, '1/armor/left/plastic', 'trailer left front'],
  [{ side: 'right' }, { unit: 1, half: 'back' }, '1/armor/right-back/plastic', 'trailer right back'],
  [{ side: 'back' }, {}, '1/armor/back/plastic', 'trailer back'],
  [{ side: 'front' }, { unit: 1, half: 'back' }, '1/armor/front/plastic', 'trailer front'],
  [{ side: 'left', part: 'tire' }, { unit: 1, half: 'back' }, /^1\/tire\/back.*left/, 'trailer tire'],
])('a shot at a rig’s %o, %o, lands on %s', (aim, section, part, words) => {
  const { duel, must, shot, sheets } = against(TRACTOR_AND_TRAILER);
  must({ ...shot, ...section, aim: { ...shot.aim, ...aim } }, 12, 3, 4);
  must({ type: 'end-phase' });
  expect(Object.entries(sheets()[1].damage)).toEqual([[expect.stringMatching(part), 7]]);
  expect(duel.lines.map(({ open }) => open)).toContain(`Fires at bob’s ${words}, from 2".`);
});

test('p. 26: a sidecar can be aimed at only from its own side of the cycle, and only if there is one', () => {
  const { must, tryTo, shot, sheets } = against(CYCLE_AND_SIDECAR);
  const from = (side) => ({ ...shot, aim: { ...shot.aim, side, part: 'sidecar' } });
  expect(tryTo(from('left'))).toContain('other side');
  expect(tryTo({ ...shot, unit: 1 })).toContain('no such trailer');
  expect(against(CYCLE_AND_SIDECAR.split('\n')[0]).tryTo(from('right'))).toBe('It has no sidecar.');
  must(from('right'), 12, 3, 4);
  must({ type: 'end-phase' });
  expect(sheets()[1].damage).toEqual({ '1/armor/right/plastic': 7 });
});

test('a ram can meet the back half of a trailer, which a tractor has not', () => {
  const { must, tryTo, sheets } = table([10, 0], false, vehicleFrom(TRACTOR_AND_TRAILER));
  const ram = { type: 'ram', entry: 'ann', target: 'bob', kind: 't-bone', contact: FRONT };
  expect(tryTo({ ...ram, targetContact: { unit: 0, side: 'left-back' } })).toContain('no such side');
  must({ ...ram, targetContact: { unit: 1, side: 'left-back' } }, 4);
  expect(Object.keys(sheets()[1].damage)).toEqual(['1/armor/left-back/plastic']);
});

test('everyone sees what a rig is made up of', () => {
  const namesIn = (text) => viewOf(against(text).duel, null).vehicles[1].outline.map(({ name }) => name);
  expect([TRACTOR_AND_TRAILER, CYCLE_AND_SIDECAR].map(namesIn)).toEqual([
    ['Tractor', 'Trailer'],
    ['Cycle', 'Sidecar'],
  ]);
});
