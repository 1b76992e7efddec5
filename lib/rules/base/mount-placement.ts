import { bodyIs, mounts, type Facing } from '@/lib/catalog';
import { An } from '@/lib/catalog/article';
import { addFitting, addMount } from '@/lib/design/edits';
import { bodyOf, halfOf, placeOf, unitAt } from '@/lib/design/queries';
import type { FittedMount, Unit } from '@/lib/design/schema';
import { effectOn } from '@/lib/stats/effects';
import { listed } from '@/lib/stats/words';
import { removal } from '../fixes/parts';
import { defineRule, error, fix } from '../rule';
import { sources } from '../sources';

function faultOf(unit: Unit, mount: FittedMount): string | null {
  const item = mounts.get(mount.item);
  if (!item.sides.includes(mount.side))
    return `${An(item.name)} goes on the ${listed(item.sides, 'or')}, not the ${mount.side}.`;
  const place = placeOf(unit, mount);
  if (unit.mounts.find((other) => placeOf(unit, other) === place) !== mount)
    return `There is room for one mount on the ${place}.`;
  if (mount.side === 'top' && bodyIs(bodyOf(unit), 'dumper')) return 'A dumper has no roof for a mount.';
  if (item.kind === 'pintle' && !effectOn(unit, 'opensRoof')) {
    return 'A pintle mount needs a sunroof or a convertible hardtop.';
  }
  const paired =
    mount.side === 'top' ||
    unit.mounts.some(
      (other) =>
        other.item === mount.item && other.side === opposite(mount) && halfOf(unit, other) === halfOf(unit, mount),
    );
  return paired ? null : `${An(item.name)} on the ${mount.side} needs its match on the ${opposite(mount)}.`;
}

function opposite({ side }: FittedMount): Facing {
  return side === 'left' ? 'right' : 'left';
}

export const mountPlacement = defineRule({
  id: 'mount-placement',
  title: 'One top mount, and side mounts in pairs',
  source: sources.garage,
  about: mounts.all,
  check({ units }, report) {
    for (const { unit, index: unitIndex, at } of units) {
      for (const [index, mount] of unit.mounts.entries()) {
        const fault = faultOf(unit, mount);
        if (!fault) continue;
        report(
          error(fault, {
            path: at('mounts', index),
            fixes: () => [
              fix(`Add one on the ${opposite(mount)}`, (draft) => {
                const twin = addMount(draft, unitAt(draft, unitIndex), mount.item, opposite(mount));
                if (mount.half) twin.half = mount.half;
              }),
              fix('Add a sunroof', (draft) => void addFitting(unitAt(draft, unitIndex), 'sunroof')),
              removal(mounts.get(mount.item).name, at('mounts', index)),
            ],
          }),
        );
      }
    }
  },
});
