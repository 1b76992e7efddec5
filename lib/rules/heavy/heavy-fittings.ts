import { accessories, bodyIs } from '@/lib/catalog';
import type { FittedPart } from '@/lib/design/parts';
import { bodyOf, isTowed } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { removal } from '../fixes/parts';
import { defineRule, warning } from '../rule';
import { sources } from '../sources';

/** Why Combat Garage's screens would not offer each of these here. */
const WITHHELD: Readonly<Record<string, (part: FittedPart, design: Design) => string | false>> = {
  'side-door': ({ unit }) => bodyIs(bodyOf(unit), 'flatbed') && 'on a flatbed',
  'tinted-windows': ({ unit }) => bodyIs(bodyOf(unit), 'flatbed') && isTowed(unit) && 'on a flatbed trailer',
  'wheel-ramps': ({ unit }) => bodyIs(bodyOf(unit), 'reefer', 'tanker', 'dumper') && 'except on a van or a flatbed',
  'assault-ramp': ({ unit }) =>
    bodyIs(bodyOf(unit), 'oversized') && !bodyIs(bodyOf(unit), 'bus', 'box-van') && 'except on a bus or a van body',
  'semi-trailer-emergency-plate': ({ unit }) => unit.wheels.length > 8 && 'on a trailer with front wheels',
  'cab-back-door': (_, design) =>
    design.units.some((unit) => bodyIs(bodyOf(unit), 'tanker', 'dumper') && !isTowed(unit)) &&
    'ahead of a tanker or a dumper',
};

export const heavyFittings = defineRule({
  id: 'heavy-fittings',
  title: 'Doors, ramps and plates on heavy bodies',
  source: sources.heavy,
  about: Object.keys(WITHHELD).map(accessories.get),
  check({ design, fitted }, report) {
    for (const part of fitted) {
      const { item, path } = part;
      const where = WITHHELD[item.id]?.(part, design);
      if (where)
        report(
          warning(`Combat Garage does not offer the ${item.name} ${where}.`, {
            path,
            fixes: () => [removal(item.name, path)],
          }),
        );
    }
  },
});
