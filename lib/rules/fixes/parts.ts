import {
  ammoFor,
  ammunition,
  armorTypes,
  bodies,
  families,
  fitsBody,
  plants,
  weapons,
  type Family,
  type Item,
  type TireModId,
} from '@/lib/catalog';
import { an } from '@/lib/catalog/article';
import { removeAt, setAt, setBody, setPlant } from '@/lib/design/edits';
import type { ItemUse } from '@/lib/design/parts';
import { bodyOf, traitsOf, unitAt, wheelsOf } from '@/lib/design/queries';
import type { MountedWeapon, Path, Wheel } from '@/lib/design/schema';
import { admits, type Ruleset } from '@/lib/ruleset/resolve';
import { fix, type Fix, type UnitContext } from '../rule';

/** "Remove the …", for whatever is at a path. */
export function removal(name: string, path: Path): Fix {
  return fix(`Remove the ${name}`, (draft) => removeAt(draft, path));
}

export function setting(label: string, path: Path, value: unknown, oneOf?: string): Fix {
  return fix(label, (draft) => setAt(draft, path, value), oneOf);
}

export function admitted<Row extends Item>(ruleset: Ruleset, rows: readonly Row[]): Row[] {
  return rows.filter((row) => admits(ruleset, row));
}

export function otherPlants(ruleset: Ruleset, { index, body }: Pick<UnitContext, 'index' | 'body'>): Fix[] {
  return admitted(ruleset, plants.all)
    .filter((plant) => fitsBody(plant, body) && (ruleset.gas || plant.fuel === 'electric'))
    .map((plant) =>
      fix(`Fit ${an(plant.name)}`, (draft) => setPlant(draft, unitAt(draft, index), plant.id), plant.fuel),
    );
}

/** Other bodies of the same family, unless others are named. */
export function otherBodies(
  ruleset: Ruleset,
  { index, body }: Pick<UnitContext, 'index' | 'body'>,
  among: readonly Family[] = [body.family],
): Fix[] {
  return admitted(ruleset, bodies.all)
    .filter((other) => other !== body && among.includes(other.family))
    .map(({ id, name }) => fix(`Change to ${an(name)}`, (draft) => setBody(draft, unitAt(draft, index), id), 'body'));
}

/** Ways to do without a part: its removal, or a plain one in its place where the vehicle needs one. */
export function withoutPart(ruleset: Ruleset, part: ItemUse): Fix[] {
  const { item, kind, path, unit, unitIndex: index } = part;
  const body = bodyOf(unit);
  switch (kind) {
    case 'body':
      return otherBodies(ruleset, { index, body }, [body.family, families[body.family].countsAs ?? body.family]);
    case 'plant':
      return otherPlants(ruleset, { index, body });
    case 'suspension':
      return [setting('Fit heavy suspension', path, 'heavy')];
    case 'tire':
      return [setting('Fit a solid tire', path, 'solid')];
    case 'armor':
      return [setting('Use plain armor', path, armorTypes.get(item.id).layer)];
    case 'equipment':
      return [removal(item.name, path)];
    case 'detail':
      return [withoutDetail(part)];
  }
}

function withoutDetail({ item, path }: ItemUse): Fix {
  if (path.at(-1) === 'spinal') return setting('Use an ordinary mount', path, false);
  if (path.at(-1) !== 'ammo') return fix(`Do without ${item.name}`, (draft) => removeAt(draft, path));
  const [usual] = ammoFor(ammunition.get(item.id).weapon);
  return setting('Load the usual ammunition', path, usual?.kind);
}

export function weaponRemoval({ unit, at }: UnitContext, weapon: MountedWeapon, oneOf?: string): Fix {
  return { ...removal(weapons.get(weapon.item).name, at('weapons', unit.weapons.indexOf(weapon))), oneOf };
}

/** Moving a weapon to each other side of the body. */
export function weaponMoves({ unit, at }: UnitContext, weapon: MountedWeapon): Fix[] {
  const path = at('weapons', unit.weapons.indexOf(weapon));
  const sides = (['back', 'front', 'left', 'right'] as const).filter((side) =>
    traitsOf(unit).weaponFacings.includes(side),
  );
  return sides.map((side) =>
    setting(`Move the ${weapons.get(weapon.item).name} to the ${side}`, path, { ...weapon, side, mount: null }, 'move'),
  );
}

export function onEveryWheel(label: string, change: (wheel: Wheel) => void): Fix {
  return fix(label, (draft) => wheelsOf(draft).forEach(change));
}

export function withoutTireMod(mod: TireModId, label: string): Fix {
  return onEveryWheel(label, ({ tire }) => {
    tire.mods = tire.mods.filter((id) => id !== mod);
  });
}
