import { ammoFor, weapons } from '@/lib/catalog';
import { valueAt } from '@/lib/design/edits';
import { loadsOf } from '@/lib/design/queries';
import type { MountedWeapon } from '@/lib/design/schema';
import { addLoad } from '@/lib/design/weapon-edits';
import { admitted, removal } from '@/lib/rules/fixes/parts';
import { fix } from '@/lib/rules/rule';
import { priceAt, type Adviser } from './adviser';

function kindsOfShot(weapon: MountedWeapon): number {
  const loaded = loadsOf(weapon).filter(({ shots }) => shots > 0);
  return new Set(loaded.map(({ ammo, mods }) => [ammo, ...mods.toSorted()].join())).size;
}

export const oneKindOfShot: Adviser = ({ fitted, figures, ruleset }) =>
  fitted.flatMap(({ item, unit, carrier, path }) => {
    const weapon = item.choosesShot && unit.weapons.find((each) => each === carrier);
    if (!weapon || kindsOfShot(weapon) !== 1) return [];
    const others = (): ReturnType<typeof ammoFor> =>
      admitted(ruleset, ammoFor(weapon.item)).filter(({ kind }) => !loadsOf(weapon).some(({ ammo }) => ammo === kind));
    return {
      kind: 'one-kind-of-shot',
      subject: `${weapon.id} ${item.id}`,
      message: `The ${weapons.get(weapon.item).name} has one kind of shot, so its ${item.name} has nothing to choose from. It costs ${priceAt(figures, path)}.`,
      path,
      propose: () => [
        removal(item.name, path),
        ...others().map(({ name, kind }) =>
          fix(`Load ${name} shots as well`, (draft) => addLoad(valueAt(draft, path.slice(0, -2)), kind), 'load'),
        ),
      ],
    };
  });
