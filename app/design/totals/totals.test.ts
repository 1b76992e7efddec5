import { expect, test } from 'vitest';
import { bodies } from '@/lib/catalog';
import { attachUnit } from '@/lib/design/body-edits';
import { newWeapon } from '@/lib/design/create';
import { defaultDesign } from '@/lib/design/default';
import { edit } from '@/lib/design/edits';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { totalsOf } from './totals';

const spacesOf = (design) => totalsOf(evaluate(design, resolveRuleset())).find(({ name }) => name === 'Spaces');

test('a rig’s spaces name the unit that is over, and give no limit that the whole is within', () => {
  // The starting car has 13 spaces and uses 8, and a blast cannon takes 4.
  const crammed = edit(defaultDesign(), ({ units: [car] }) => {
    car.weapons.push(newWeapon('a', 'blast-cannon', 'back'), newWeapon('b', 'blast-cannon', 'left'));
  });
  expect(spacesOf(crammed)).toMatchObject({ value: '16', limit: 'of 13', remark: '3 over' });

  const trailer = bodies.all.find(({ family }) => family === 'car-trailer');
  const towing = spacesOf(edit(crammed, (draft) => void attachUnit(draft, trailer.id)));
  expect(towing).toMatchObject({ value: '16', remark: 'Car: 3 over' });
  expect(towing.limit).toBeUndefined();
  expect(towing.used).toBeGreaterThan(1);
});
