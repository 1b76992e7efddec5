import { expect, test } from 'vitest';
import { addUnit } from '@/lib/design/edits';
import { build } from '@/lib/testing/build';
import { severitiesOf } from '@/lib/testing/rule-tester';

const cycle = (fittings, ...changes) =>
  build({ body: 'heavy-cycle', plant: 'large-cycle-power-plant', fittings }, ...changes);
const withSidecar = (draft) => addUnit(draft, 'light-sidecar');

test.each([
  ['a windshell', cycle(['cycle-windshell']), {}, []],
  ['a sidecar', cycle([], withSidecar), {}, []],
  ['both', cycle(['cycle-windshell'], withSidecar), {}, ['error']],
  ['both, with the pack off', cycle(['cycle-windshell'], withSidecar), { rules: 'compendium' }, ['warning']],
])('%s', (_, design, choice, severities) => {
  expect(severitiesOf('windshell-sidecar', design, choice)).toEqual(severities);
});
