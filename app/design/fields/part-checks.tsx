import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { weapons } from '@/lib/catalog';
import { traitsOf } from '@/lib/design/queries';
import type { MountedWeapon, Unit } from '@/lib/design/schema';
import { placeName } from '@/lib/stats/weapons';
import { useSelectedLate, useSession } from '../session/context';
import { setting, type At } from '../session/paths';

export type NamedPart = readonly [id: string, name: string];

/** Such as "MG 2, front". Twins are numbered, so that they can be told apart. */
export function weaponLabel(unit: Unit, weapon: MountedWeapon): string {
  const { name, abbr = name } = weapons.get(weapon.item);
  const place = placeName(unit, weapon);
  const twins = unit.weapons.filter((other) => other.item === weapon.item && placeName(unit, other) === place);
  const { towed, attachesTo, name: kind } = traitsOf(unit);
  const owner = towed ? 'trailer ' : attachesTo ? `${kind.toLowerCase()} ` : '';
  return `${abbr}${twins.length > 1 ? ` ${twins.indexOf(weapon) + 1}` : ''}, ${owner}${place}`;
}

interface PartChecksProps {
  at: At;
  chosen: readonly string[];
}

/** A checkbox for each part that a list of ids may name. With `keepOne`, the last cannot be cleared. */
export function PartChecks({
  at,
  chosen,
  parts,
  keepOne,
}: PartChecksProps & { parts: readonly NamedPart[]; keepOne?: boolean }): ReactNode {
  const { apply } = useSession();
  return (
    <div className="flex flex-wrap gap-x-4">
      {parts.map(([id, name]) => (
        <Checkbox
          key={id}
          checked={chosen.includes(id)}
          disabled={keepOne && chosen.length === 1 && chosen.includes(id)}
          onChange={(on) => apply(setting(at, on ? [...chosen, id] : chosen.filter((other) => other !== id)))}
        >
          {name}
        </Checkbox>
      ))}
    </div>
  );
}

export function WeaponChecks(props: PartChecksProps): ReactNode {
  // Selected as text, so that edits which rename no weapon pass it by.
  const parts: NamedPart[] = JSON.parse(
    useSelectedLate(({ evaluation }) =>
      JSON.stringify(
        evaluation.design.units.flatMap((unit) => unit.weapons.map((weapon) => [weapon.id, weaponLabel(unit, weapon)])),
      ),
    ),
  );
  return parts.length > 0 ? (
    <PartChecks {...props} parts={parts} />
  ) : (
    <span className="text-muted">No weapons yet.</span>
  );
}
