/** Which accessories and shells are parts, and where they sit. */
import { accessories, type Accessory, type AccessoryPlace } from '@/lib/catalog';
import type { Fitting } from '@/lib/design/schema';
import { boosterSpaces, isBooster } from '@/lib/stats/fittings';
import { shellName } from '@/lib/stats/shells';
import { partOf, type Part, type Site } from './part';

export interface PlacedFitting {
  readonly item: Accessory;
  readonly part: Part;
  readonly place: AccessoryPlace;
}

function dpOf(item: Accessory, fitting: Fitting): number {
  if (isBooster(item)) return boosterSpaces(fitting);
  return ((item.dp ?? 0) + (item.pricing?.by === 'points' ? (fitting.points ?? 0) : 0)) * fitting.count;
}

function placeOf(item: Accessory, fitting: Fitting): AccessoryPlace {
  const place = fitting.side ?? item.sides?.[0] ?? item.place;
  return place ?? (item.visible ? 'top' : item.besidePlant ? 'engine-bay' : 'cargo');
}

/** Those of a host's accessories that can be seen or shot. */
export function fittingsOn(host: Part, fittings: readonly Fitting[]): PlacedFitting[] {
  const seen = new Map<string, number>();
  return fittings.flatMap((fitting, index) => {
    const item = accessories.get(fitting.item);
    const dp = dpOf(item, fitting);
    if (item.placeless || !(dp > 0 || item.visible)) return [];
    const place = placeOf(item, fitting);
    const kind = `${host.key}/${item.id}/${place}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const name = fitting.count > 1 && !item.per ? `${fitting.count} × ${item.name}` : item.name;
    return {
      item,
      place,
      part: { key: `${kind}/${seen.get(kind)}`, name, path: [...host.path, 'fittings', index], dp },
    };
  });
}

export function bodyFittings(site: Site): PlacedFitting[] {
  return fittingsOn(partOf(site, 'body', 'Body', []), site.unit.fittings);
}

/** What runs down both flanks is a part on each. */
export function flankPart({ part }: PlacedFitting, hand: 'left' | 'right'): Part {
  return { ...part, key: `${part.key}/${hand}` };
}

/** The shells that sit with this plant, tank, person or weapon: those that cover it first. */
export function shellsAt(site: Site, id: string): Omit<PlacedFitting, 'place'>[] {
  const covering = [...site.unit.shells.entries()].filter(([, { covers }]) => covers.includes(id));
  return covering.flatMap(([index, shell], nth) => {
    if (shell.covers[0] !== id) return [];
    const item = accessories.get(shell.item);
    const dp = item.pricing ? shell.points : 0;
    return { item, part: partOf(site, `${id}/shell/${nth}`, shellName(site.unit, shell), ['shells', index], dp) };
  });
}
