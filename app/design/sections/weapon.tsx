import { memo, useState, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Icon } from '@/app/_components/form/icon';
import { IconButton } from '@/app/_components/form/icon-button';
import { Select } from '@/app/_components/form/select';
import {
  accessories,
  bodies,
  CORNERS,
  traitsOfBody,
  mounts,
  spinalMountFor,
  weapons,
  type Body,
  type Weapon as CatalogWeapon,
} from '@/lib/catalog';
import { duplicateWeapon, type Change } from '@/lib/design/edits';
import { loadsOf, unitAt } from '@/lib/design/queries';
import type { FittedMount, MountedWeapon } from '@/lib/design/schema';
import { placeWeapon, spotName, swapWeapon, takesAmmo } from '@/lib/design/weapon-edits';
import { admits } from '@/lib/ruleset/resolve';
import { capitalized } from '@/lib/stats/words';
import { loadName } from '@/lib/stats/weapons';
import { AddFitting, Fittings } from '../fields/fittings';
import { Adders, Nested, Row } from '../fields/row';
import { spotChoices, spotValue } from '../fields/spot-choices';
import { Picker } from '../picker/picker';
import { useRuleset, useSession } from '../session/context';
import { changeAt, pathOf, setting, type At } from '../session/paths';
import { AddLoad, Loads } from './loads';

function weaponFacts({ toHit, damage, dp }: CatalogWeapon): string {
  return [toHit && `To hit ${toHit}`, damage && `damage ${damage}`, `${dp} DP`].filter(Boolean).join(', ');
}

interface WeaponProps {
  at: At;
  weapon: MountedWeapon;
  body: string;
  fittedMounts: readonly FittedMount[];
}

function mountLabel(body: Body, mount: FittedMount): string {
  return capitalized(`${spotName(body, mount)} ${mounts.get(mount.item).kind.replace('-', ' ')}`);
}

function PlaceSelect({ at, weapon, body: bodyId, fittedMounts }: WeaponProps): ReactNode {
  const { apply, anchors } = useSession();
  const body = bodies.get(bodyId);
  const { weaponFacings, cornerSpaces } = traitsOfBody(body);
  const spots = spotChoices(
    body,
    [...weaponFacings, ...(cornerSpaces > 0 ? CORNERS : [])],
    weapon.mount ? undefined : weapon.side,
  );
  const choices = [
    ...spots,
    ...fittedMounts.map((mount) => ({ value: `mount:${mount.id}`, label: mountLabel(body, mount) })),
  ];
  const move = (value: string): void => {
    const place = spots.find((each) => each.value === value)?.spot ?? { mount: value.slice('mount:'.length) };
    apply(changeAt<MountedWeapon>(at, (own) => placeWeapon(own, place)));
    // The row is drawn anew under its new heading, and focus follows it there.
    requestAnimationFrame(() => anchors.reveal(pathOf(at), 'select'));
  };
  return (
    <Select<string>
      aria-label="Place"
      className={body.halves ? 'w-40' : 'w-32'}
      value={weapon.mount ? `mount:${weapon.mount}` : spotValue(body, weapon)}
      choices={choices}
      onChange={move}
    />
  );
}

function WeaponDetails({ at, weapon }: WeaponProps): ReactNode {
  const { apply } = useSession();
  const ruleset = useRuleset();
  const spinalMount = spinalMountFor(weapon.item);
  return (
    <Nested>
      <Loads at={at} weapon={weapon} />
      <Fittings at={at} fittings={weapon.fittings} />
      {(weapon.spinal || (spinalMount && admits(ruleset, spinalMount))) && (
        <Checkbox checked={weapon.spinal} onChange={(on) => apply(setting(`${at}.spinal`, on))}>
          Spinal mount
        </Checkbox>
      )}
      <Adders>
        {takesAmmo(weapon) && <AddLoad at={at} weapon={weapon} />}
        <AddFitting at={at} host="weapon" label="Add a magazine or fitting">
          Magazine or fitting
        </AddFitting>
      </Adders>
    </Nested>
  );
}

function summaryOf(weapon: MountedWeapon): string {
  return [
    ...loadsOf(weapon).map((load) => `${load.shots} ${loadName(weapon, load)}`),
    ...weapon.fittings.map(({ item, count }) => `${count > 1 ? `${count} × ` : ''}${accessories.get(item).name}`),
    ...(weapon.spinal ? ['spinal'] : []),
  ].join(', ');
}

export const Weapon = memo(function Weapon(props: WeaponProps): ReactNode {
  const { at, weapon } = props;
  const { apply } = useSession();
  const [open, setOpen] = useState(false);
  const item = weapons.get(weapon.item);
  const swap = (id: string): Change => changeAt<MountedWeapon>(at, (own) => swapWeapon(own, id));
  const duplicate = changeAt<MountedWeapon>(at, (own, draft) =>
    duplicateWeapon(draft, unitAt(draft, Number(pathOf(at)[1])), own),
  );
  const details = (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="text-muted hover:text-ink flex min-h-7 items-center gap-1 text-left text-xs pointer-coarse:min-h-10"
      >
        <Icon name={open ? 'down' : 'right'} />
        <span>
          <span className="text-ink font-medium">Ammo and fittings:</span> {summaryOf(weapon) || 'none'}
          <span className="max-sm:hidden"> · {weaponFacts(item)}</span>
        </span>
      </button>
      {open && <WeaponDetails {...props} />}
    </>
  );
  return (
    <Row
      at={at}
      name={item.name}
      remove
      below={details}
      onReveal={() => setOpen(true)}
      tools={<IconButton icon="copy" label={`Duplicate ${item.name}`} onClick={() => apply(duplicate)} />}
    >
      <Picker label="Weapon" options={(lists) => lists.weaponOptions(swap, item.id)}>
        {item.name}
      </Picker>
      <PlaceSelect {...props} />
    </Row>
  );
});
