import { mounts, type Body, type Facing, type Mount } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import type { Unit } from '@/lib/design/schema';
import { addMountOn, addMountPair, freeSpot } from '@/lib/design/weapon-edits';
import { changeAt, type At } from '../session/paths';
import type { Option } from './option';

function mountOption(item: Mount, change: Change): Option {
  const usualSize = item.holds === (item.kind === 'cupola' ? 3 : 2);
  return {
    item,
    group: item.kind.replace('-', ' '),
    common: item.tier === 'classic' || (usualSize && !item.popUp),
    change,
  };
}

export function mountOptions(change: (item: Mount) => Change, current: string): Option[] {
  return mounts.all.map((item) => ({ ...mountOption(item, change(item)), current: item.id === current }));
}

/** Each mount on the top and as a pair on the sides, where it can go there. A place that is taken is offered last. */
export function newMountOptions(at: At, body: Body, fitted: Unit['mounts']): Option[] {
  const taken = (side: Facing): boolean => !freeSpot(body, fitted, side);
  return mounts.all.flatMap((item) => {
    const single = mountOption(
      item,
      changeAt<Unit>(at, (unit, draft) => addMountOn(draft, unit, item.id, 'top')),
    );
    const pair = mountOption(
      item,
      changeAt<Unit>(at, (unit, draft) => addMountPair(draft, unit, item.id)),
    );
    return [
      ...(item.sides.includes('top') ? [{ ...single, suits: !taken('top') }] : []),
      ...(item.sides.includes('left')
        ? [{ ...pair, name: `${item.name}, side pair`, suits: !taken('left') && !taken('right') }]
        : []),
    ];
  });
}
