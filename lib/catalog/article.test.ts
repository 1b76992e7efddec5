import { expect, test } from 'vitest';
import { an, An } from './article';

test.each([
  ...['a Sedan', 'an Extra-Heavy Trike', 'an off-road', 'an Under-Barrel Launcher', 'an Uzi'],
  ...['a One-Space Turret', 'a Universal Turret', 'a unit'],
  ...['an X-Ray Laser', 'an NBC Shield', 'an MG', 'a TDX mine', 'a HARM', 'a HESH round'],
  ...['an 8-gallon tank', "an 18' van", 'an 11-point guard', "a 10' van", 'a 110 cid engine', 'a 180 cid engine'],
])('%s', (phrase) => {
  expect(an(phrase.replace(/^an? /, ''))).toBe(phrase);
});

test('a sentence opens with a capital', () => {
  expect([An('Sedan'), An('X-Ray Laser')]).toEqual(['A Sedan', 'An X-Ray Laser']);
});
