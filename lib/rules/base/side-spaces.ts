import { mounts } from '@/lib/catalog';
import type { MountedWeapon, Unit } from '@/lib/design/schema';
import { plural } from '@/lib/stats/words';
import { facingSpaces, mountSideSpaces, weaponSides, weaponsIn, type WeaponSide } from '@/lib/stats/placement';
import { otherBodies, weaponMoves, weaponRemoval } from '../fixes/parts';
import { defineRule, error, overrun, type Objection } from '../rule';
import { sources } from '../sources';

/** The spaces on a facing that the one-third rule tests. A spinal weapon answers to its own rule. */
export function ordinarySpaces(unit: Unit, { facing, weapons: group }: WeaponSide): number {
  return facingSpaces(
    unit,
    facing,
    group.filter(({ spinal }) => !spinal),
  );
}

export const sideSpaces = defineRule({
  id: 'side-spaces',
  title: 'A third of the spaces on any one side',
  source: sources.classic(52),
  heavySource: sources.heavy,
  check({ units, ruleset }, report) {
    for (const each of units) {
      const {
        unit,
        figures: { sideLimit },
        at,
      } = each;
      if (sideLimit === null) continue;
      const tooMany = (where: string, used: number, group: MountedWeapon[]): Objection => {
        const last = group.at(-1);
        return error(
          `${where} take ${plural(used, 'space')}; ${each.body.sideLimit ? 'this body' : 'a third of this body'} allows ${sideLimit}.`,
          {
            path: last ? at('weapons', unit.weapons.indexOf(last)) : at('fittings'),
            overrun: overrun(used, sideLimit),
            fixes: () => [
              ...group
                .slice(-4)
                .reverse()
                .flatMap((weapon) => [...weaponMoves(each, weapon), weaponRemoval(each, weapon)]),
              ...otherBodies(ruleset, each),
            ],
          },
        );
      };
      for (const side of weaponSides(unit)) {
        const used = ordinarySpaces(unit, side);
        if (used > sideLimit)
          report(
            tooMany(
              `The ${side.name} weapons`,
              used,
              side.weapons.filter(({ spinal }) => !spinal),
            ),
          );
      }
      for (const mount of unit.mounts) {
        const used = mountSideSpaces(unit, mount);
        if (used > sideLimit)
          report(tooMany(`The weapons in the ${mounts.get(mount.item).name}`, used, weaponsIn(unit, mount)));
      }
    }
  },
});
