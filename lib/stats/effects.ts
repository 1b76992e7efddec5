/** Finds parts by what their catalog rows say that they do. */
import { accessories, tireMods, type Accessory, type TireMod } from '@/lib/catalog';
import type { HasFittings } from '@/lib/design/queries';
import type { Wheel } from '@/lib/design/schema';

export function accessoriesOn(host: HasFittings | null): Accessory[] {
  return host ? host.fittings.map(({ item }) => accessories.get(item)) : [];
}

/** This effect of the first accessory that has it. Two of a kind do no more than one. */
export function effectOn<Field extends keyof Accessory>(
  host: HasFittings | null,
  field: Field,
): Accessory[Field] | undefined {
  const fitting = host?.fittings.find(({ item }) => accessories.get(item)[field] !== undefined);
  return fitting && accessories.get(fitting.item)[field];
}

/** The modifications that any of these wheels has. */
export function modsOnAny(wheels: readonly Wheel[]): TireMod[] {
  if (wheels.every(({ tire }) => tire.mods.length === 0)) return [];
  return tireMods.all.filter(({ id }) => wheels.some(({ tire }) => tire.mods.includes(id)));
}

/** The modifications that every one of these wheels has. */
export function modsOnAll(wheels: readonly Wheel[]): TireMod[] {
  return modsOnAny(wheels).filter(({ id }) => wheels.every(({ tire }) => tire.mods.includes(id)));
}
