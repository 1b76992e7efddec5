import { ammoFor, bodyIs, fitsBody, fitsWeapon, mounts, plants, weaponIs, weapons } from '@/lib/catalog';
import { valueAt } from '@/lib/design/edits';
import type { FittedPart } from '@/lib/design/parts';
import { bodyOf, isSidecar, traitsOf } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { isBooster } from '@/lib/stats/fittings';
import { listed } from '@/lib/stats/format';
import { removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sourceOfItem, sources } from '../sources';

function faultOf({ item, fitting, unit, host, path }: FittedPart, design: Design): string | null {
  const body = bodyOf(unit);
  // The cycle's airdam has a ruling, and so a rule, of its own.
  if (!fitsBody(item, body) && !(item.airfoil === 'airdam' && body.family === 'cycle'))
    return `does not fit a ${body.name}`;
  if (item.id === 'bumper-spikes' && fitting.side === 'front' && bodyIs(body, 'trailer', 'carrier'))
    return `cannot go on the front of a ${body.name}`;
  if (item.id === 'autopilot' && body.family === 'cycle' && !design.units.some(isSidecar))
    return 'needs a sidecar on a cycle';
  if (item.sides && fitting.side && !item.sides.includes(fitting.side))
    return `goes on the ${listed(item.sides, 'or')}, not the ${fitting.side}`;
  if (host === 'unit' && fitting.side && !traitsOf(unit).facings.includes(fitting.side) && !isBooster(item)) {
    return `cannot go on the ${fitting.side} of a ${body.name}`;
  }
  if (host === 'plant' && unit.plant && plants.get(unit.plant.item).fuel !== item.fuel)
    return `is for ${item.fuel} engines only`;
  if (host === 'unit' || host === 'crew' || host === 'plant') return null;

  const carrier = valueAt<{ item: string }>(design, path.slice(0, -2)).item;
  if (host === 'mount') {
    const mount = mounts.get(carrier);
    return item.onMounts && !item.onMounts.includes(mount.kind) ? `does not fit a ${mount.name}` : null;
  }
  const weapon = weapons.get(carrier);
  const feeds = item.id.includes('magazine') && !item.onWeapons && item.id !== 'magazine-switch';
  const noFeed = feeds && (ammoFor(weapon.id).length === 0 || weapon.isShot);
  const refused = !fitsWeapon(item, weapon) || noFeed || item.refuses?.some((kind) => weaponIs(weapon, kind));
  return refused
    ? `does not fit a ${weapon.name}${fitsWeapon(item, weapon) ? '' : `; it goes on a ${listed(item.onWeapons ?? [], 'or').replaceAll('-', ' ')}`}`
    : null;
}

export const accessoryFit = defineRule({
  id: 'accessory-fit',
  title: 'Accessories on what can take them',
  source: sources.classic('57-59'),
  check({ design, fitted }, report) {
    for (const part of fitted) {
      const { item, path } = part;
      const fault = faultOf(part, design);
      if (fault)
        report(
          error(`${item.name} ${fault}.`, {
            path,
            source: sourceOfItem(item),
            fixes: () => [removal(item.name, path)],
          }),
        );
    }
  },
});
