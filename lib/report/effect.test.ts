import { expect, test } from 'vitest';
import { bodies } from '@/lib/catalog';
import { attachUnit, changeBody } from '@/lib/design/body-edits';
import { defaultDesign } from '@/lib/design/default';
import { edit } from '@/lib/design/edits';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { describeEffect, effectOf } from './effect';
import { evaluate } from './evaluate';

test('a change of the towing body gives its own limit, and not the sum with the trailer’s', () => {
  const towing = (body) =>
    edit(defaultDesign(), (draft) => {
      attachUnit(draft, bodies.all.find(({ family }) => family === 'car-trailer').id);
      changeBody(draft, draft.units[0], body);
    });
  const effect = effectOf(evaluate(towing('light-cycle'), resolveRuleset()), towing('heavy-cycle'));
  expect(describeEffect(effect)).toContain('cycle’s max load 800 → 1,300');
});

test('a limit that takes in a new trailer’s is called combined', () => {
  const towing = edit(defaultDesign(), (draft) => {
    attachUnit(draft, bodies.all.find(({ family }) => family === 'car-trailer').id);
  });
  expect(describeEffect(effectOf(evaluate(defaultDesign(), resolveRuleset()), towing))).toContain(
    'combined max load 4,800 → ',
  );
});
