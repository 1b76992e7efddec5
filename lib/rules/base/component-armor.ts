import { accessories, isCorner, mounts } from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { mountOf } from '@/lib/design/queries';
import type { Shell, Unit } from '@/lib/design/schema';
import { coveredWeapons, isArmorShell, shellName } from '@/lib/stats/shells';
import { isExternal, placeName } from '@/lib/stats/weapons';
import { removal } from '../fixes/parts';
import { defineRule, error } from '../rule';
import { sources } from '../sources';

/** Where a covered part lies. One shell covers one place. */
function placeOf(unit: Unit, id: string): string {
  const weapon = unit.weapons.find((candidate) => candidate.id === id);
  if (weapon) return `weapons:${weapon.mount ?? placeName(unit, weapon)}`;
  return unit.crew.some((person) => person.id === id) ? 'crew' : id;
}

function faultOf(unit: Unit, shell: Shell, earlier: readonly Shell[]): string | null {
  const places = new Set(shell.covers.map((id) => placeOf(unit, id)));
  const [place = ''] = places;
  if (places.size > 1) return 'One shell covers one component, the crew, or weapons in one place.';
  if (earlier.some(({ covers }) => covers.some((id) => shell.covers.includes(id))))
    return 'That part has a shell already.';
  const [weapon] = coveredWeapons(unit, shell);
  if (!weapon || !isArmorShell(shell)) return null;
  const mount = mountOf(unit, weapon);
  const kind = mount && mounts.get(mount.item);
  if (kind && (isExternal(kind) || kind.kind === 'pintle')) return `A weapon in ${an(kind.name)} cannot have it.`;
  if (!mount && isCorner(weapon.side)) return 'A corner-mounted weapon cannot have it.';
  const second = earlier.some(
    ({ item, covers }) => item === shell.item && covers.some((id) => placeOf(unit, id) === place),
  );
  return second ? 'Only one weapon or group on each side can have it.' : null;
}

export const componentArmor = defineRule({
  id: 'component-armor',
  title: 'What component armor can cover',
  source: sources.garage,
  about: accessories.all.filter(({ hosts }) => hosts.includes('shell')),
  check({ units }, report) {
    for (const { unit, at } of units) {
      for (const [index, shell] of unit.shells.entries()) {
        const fault = faultOf(unit, shell, unit.shells.slice(0, index));
        const path = at('shells', index);
        if (fault)
          report(
            error(`${shellName(unit, shell)}: ${fault}`, {
              path,
              fixes: () => [removal(accessories.get(shell.item).name, path)],
            }),
          );
      }
    }
  },
});
