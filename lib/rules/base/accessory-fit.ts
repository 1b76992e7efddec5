import { ammoFor, bodyIs, fitsBody, fitsWeapon, mounts, plants, weaponIs, weapons } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { addUnit, removeAt, valueAt } from '@/lib/design/edits';
import type { FittedPart } from '@/lib/design/parts';
import { bodyOf, isSidecar, traitsOf, unitAt } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import { wheelsAt } from '@/lib/stats/handling';
import { isBooster } from '@/lib/stats/fittings';
import { listed } from '@/lib/stats/words';
import { removal, setting } from '../fixes/parts';
import { defineRule, error, fix, type Context, type Objection } from '../rule';
import { sourceOfItem, sources } from '../sources';

/** The words follow a name that may be plural, such as Jump Jets. */
function faultOf({ item, fitting, unit, host, path }: FittedPart, design: Design): string | null {
  const body = bodyOf(unit);
  // The cycle's airdam has a ruling, and so a rule, of its own.
  if (!fitsBody(item, body) && !(item.airfoil === 'airdam' && body.family === 'cycle'))
    return `cannot go on ${an(body.name)}`;
  if (fitting.side === 'front' && bodyIs(body, ...(item.notOnFrontOf ?? [])))
    return `cannot go on the front of ${an(body.name)}`;
  if (item.needsSidecar && body.family === 'cycle' && !design.units.some(isSidecar))
    return 'needs a sidecar on a cycle';
  if (item.sides && fitting.side && !item.sides.includes(fitting.side))
    return `must go on the ${listed(item.sides, 'or')}, not the ${fitting.side}`;
  if (host === 'unit' && fitting.side && !traitsOf(unit).facings.includes(fitting.side) && !isBooster(item)) {
    return `cannot go on the ${fitting.side} of ${an(body.name)}`;
  }
  if (host === 'plant' && unit.plant && plants.get(unit.plant.item).fuel !== item.fuel)
    return `can go on ${item.fuel} engines only`;
  if (host === 'unit' || host === 'crew' || host === 'plant') return null;

  const carrier = valueAt<{ item: string }>(design, path.slice(0, -2)).item;
  if (host === 'mount') {
    const mount = mounts.get(carrier);
    return item.onMounts && !item.onMounts.includes(mount.kind) ? `cannot go on ${an(mount.name)}` : null;
  }
  const weapon = weapons.get(carrier);
  const noFeed = item.feedsShots && (ammoFor(weapon.id).length === 0 || weapon.isShot);
  const refused = !fitsWeapon(item, weapon) || noFeed || item.refuses?.some((kind) => weaponIs(weapon, kind));
  return refused
    ? `cannot go on ${an(weapon.name)}${fitsWeapon(item, weapon) ? '' : `; it goes on ${an(listed(item.onWeapons ?? [], 'or').replaceAll('-', ' '))}`}`
    : null;
}

/** Retractable guards come as a pair, and a trike has one pair of wheels. */
function onLoneWheel({ item, fitting, unit, path }: FittedPart): Objection | null {
  const body = bodyOf(unit);
  if (!item.raisesGuards || !bodyIs(body, 'trike')) return null;
  const pair = wheelsAt(unit, 'front').length > 1 ? 'front' : 'back';
  if ((fitting.side ?? pair) === pair) return null;
  return error(`${item.name} fit only the two-wheel end of ${an(body.name)}, which is the ${pair}.`, {
    path,
    source: sources.classic(54),
    fixes: () => [setting(`Move them to the ${pair}`, [...path, 'side'], pair), removal(item.name, path)],
  });
}

function hitchOnCab({ item, fitting, unit, path }: FittedPart, { units }: Context): Objection | null {
  if (!item.tows || bodyOf(unit).family !== 'ten-wheeler') return null;
  const carrier = units.find(({ body }) => body.family === 'carrier');
  const move = fix(carrier ? 'Move it to the carrier' : 'Add a van carrier, and move it there', (draft) => {
    (carrier ? unitAt(draft, carrier.index) : addUnit(draft, '15-van-carrier')).fittings.push({ ...fitting });
    removeAt(draft, path);
  });
  return error(`A ten-wheeler’s ${item.name} belongs on the carrier, not on the cab.`, {
    path,
    source: sources.heavy,
    fixes: () => [move, removal(item.name, path)],
  });
}

function misfit(part: FittedPart, { design }: Context): Objection | null {
  const { item, host, unit, path } = part;
  const fault = faultOf(part, design);
  if (!fault) return null;
  return error(`${item.name} ${fault}.`, {
    path,
    source: host === 'unit' && bodyIs(bodyOf(unit), 'oversized') ? sources.heavy : sourceOfItem(item),
    fixes: () => [removal(item.name, path)],
  });
}

export const accessoryFit = defineRule({
  id: 'accessory-fit',
  title: 'Accessories on what can take them',
  source: sources.classic('57-59'),
  check(context, report) {
    for (const part of context.fitted) {
      const objection = hitchOnCab(part, context) ?? misfit(part, context) ?? onLoneWheel(part);
      if (objection) report(objection);
    }
  },
});
