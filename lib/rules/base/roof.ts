import { bodyOf } from '@/lib/design/queries';
import { accessories, mounts } from '@/lib/catalog';
import { an, An } from '@/lib/catalog/article';
import type { FittedPart } from '@/lib/design/parts';
import { plural } from '@/lib/stats/words';
import { weaponsFacing } from '@/lib/stats/placement';
import { removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

const HARDTOP_ARMOR = { plastic: 20, metal: 4 };

function faultOf({ item, unit }: FittedPart, fitted: readonly FittedPart[], sideLimit: number | null): string | null {
  const topMounts = unit.mounts.filter(({ side }) => side === 'top');
  // A long body's roof has two positions.
  const mount = topMounts[bodyOf(unit).halves ? 1 : 0];
  const top = mount && mounts.get(mount.item);
  if (top && (top.kind !== 'pintle' || item.addsCargoSpaces))
    return `The ${item.name} and the ${top.name} both need the roof.`;
  const carrier = item.addsCargoSpaces;
  if (carrier && sideLimit !== null && carrier > sideLimit)
    return `${An(item.name)} holds more than this body's third, ${plural(sideLimit, 'space')}.`;
  if (item.opensRoof !== 'whole') return null;
  const rival = fitted.find((other) => other.unit === unit && other.item.takesRoof && other.item !== item);
  if (rival) return `A convertible cannot have ${an(rival.item.name)}.`;
  if (weaponsFacing(unit, 'top').length > 0) return 'A convertible cannot have weapons on top.';
  const { plastic, metal } = unit.armor.points.top;
  const tooThick = plastic / HARDTOP_ARMOR.plastic + metal / HARDTOP_ARMOR.metal > 1;
  return tooThick
    ? `A convertible's top takes ${HARDTOP_ARMOR.plastic} points of plastic or ${HARDTOP_ARMOR.metal} of metal; this has ${metal}/${plastic}.`
    : null;
}

export const roof = defineRule({
  id: 'roof',
  title: 'What can share the roof',
  source: sources.garage,
  about: accessories.all.filter(({ takesRoof }) => takesRoof),
  check({ fitted, units }, report) {
    for (const part of fitted) {
      const fault = part.item.takesRoof && faultOf(part, fitted, units[part.unitIndex]?.figures.sideLimit ?? null);
      if (fault) report(error(fault, { path: part.path, fixes: () => [removal(part.item.name, part.path)] }));
    }
  },
});
