import { expect, it } from 'vitest';
import { echoes, type Press } from './double-tap';

const FIRST: Press = { x: 100, y: 100, time: 1000, count: 1, byMouse: true };

it.each<[string, Partial<Press>, boolean]>([
  ['a double click', { count: 2, time: 1150 }, true],
  ['a double click under a slow system setting', { count: 2, time: 1800 }, true],
  ['a triple click', { count: 3, time: 1300 }, true],
  ['steady clicking, after the gesture', { count: 4, time: 1600 }, false],
  ['two single clicks, however quick', { time: 1020 }, false],
  ['a double tap that the browser does not count', { byMouse: false, time: 1250, x: 112, y: 91 }, true],
  ['a tap after a pause', { byMouse: false, time: 1500 }, false],
  ['a quick tap on the next key', { byMouse: false, count: 2, time: 1200, x: 148 }, false],
])('%s', (_, second, dropped) => {
  expect(echoes({ ...FIRST, byMouse: second.byMouse ?? true }, { ...FIRST, ...second })).toBe(dropped);
});

it('takes a tap straight after a click as a gesture of its own', () => {
  expect(echoes(FIRST, { ...FIRST, byMouse: false, time: 1100 })).toBe(false);
});
