import type { ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { bodies, facingsOf, families, mounts, SIDES, type Mount } from '@/lib/catalog';
import { addWeapon, type Change } from '@/lib/design/edits';
import { crewOf } from '@/lib/design/queries';
import type { FittedMount, MountedWeapon, Unit } from '@/lib/design/schema';
import { seatGunner, setSpot, spotName, spotsOn, type Spot } from '@/lib/design/weapon-edits';
import type { Evaluation } from '@/lib/report/evaluate';
import { number } from '@/lib/stats/format';
import { capitalized, plural } from '@/lib/stats/words';
import { facingSpaces, mountSpaces, weaponSides } from '@/lib/stats/placement';
import { Field } from '../fields/field';
import { AddFitting, Fittings } from '../fields/fittings';
import { Adders, Nested, Row } from '../fields/row';
import { readingOnly, Section, type UnitProps } from '../fields/section';
import { spotChoices, spotValue } from '../fields/spot-choices';
import { AddButton, AddPicker, Picker } from '../picker/picker';
import { useSelected, useSelectedLate, useSession } from '../session/context';
import { changeAt, pathOf, setting, type At } from '../session/paths';
import { Links } from './links';
import { Weapon } from './weapon';

type Props = UnitProps<'body' | 'weapons' | 'mounts'>;

function share(used: number, limit?: number | null): string {
  return limit == null ? plural(used, 'space') : `${number(used)} of ${plural(limit, 'space')}`;
}

function spacesTaken({ design, figures }: Evaluation, at: At, place: Spot | FittedMount): string {
  const index = Number(pathOf(at)[1]);
  const unit = design.units[index];
  if (!unit) return '';
  if ('item' in place) return share(mountSpaces(unit, place), mounts.get(place.item).holds);
  // A corner counts against both of its sides, and on a long body against the half at its own end.
  const facings = facingsOf(place.side);
  return weaponSides(unit)
    .filter(({ facing, half }) => facings.includes(facing) && (!half || half === (place.half ?? facings[0])))
    .toSorted((a, b) => facings.indexOf(a.facing) - facings.indexOf(b.facing))
    .map(
      ({ facing, name, weapons }) =>
        (facings.length > 1 ? `${name} ` : '') +
        share(facingSpaces(unit, facing, weapons), figures.units[index]?.sideLimit),
    )
    .join(', ');
}

function SpacesTaken({ at, place }: { at: At; place: Spot | FittedMount }): ReactNode {
  return (
    <span className="text-muted text-xs whitespace-nowrap">
      {useSelectedLate(({ evaluation }) => spacesTaken(evaluation, at, place))}
    </span>
  );
}

function WeaponList({ at, unit, only }: Props & { only: (weapon: MountedWeapon) => boolean }): ReactNode {
  return unit.weapons.map(
    (weapon, index) =>
      only(weapon) && (
        <Weapon
          key={weapon.id}
          at={`${at}.weapons.${index}`}
          weapon={weapon}
          body={unit.body}
          fittedMounts={unit.mounts}
        />
      ),
  );
}

interface AddWeaponProps {
  at: At;
  spot: Spot;
  mount?: FittedMount;
  /** Where it goes. */
  name: string;
  children: string;
}

function AddWeapon({ at, spot, mount, name, children }: AddWeaponProps): ReactNode {
  const adding = (id: string): Change =>
    changeAt<Unit>(at, (unit, draft) => setSpot(addWeapon(draft, unit, id, spot.side, mount?.id), spot));
  return (
    <AddPicker label={`Add a weapon: ${name}`} options={(lists) => lists.weaponOptions(adding)}>
      {children}
    </AddPicker>
  );
}

function SeatGunner({ at, mount }: { at: At; mount: FittedMount }): ReactNode {
  const { apply } = useSession();
  const seated = useSelected(({ evaluation }) => crewOf(evaluation.design).some((person) => person.mount === mount.id));
  const seating = changeAt<Unit>(at, (unit, draft) => seatGunner(draft, unit, mount.id));
  if (seated) return null;
  return (
    <AddButton
      aria-label="Seat a gunner in the cupola"
      onClick={({ currentTarget }) => {
        // The button goes once the seat is taken, and focus must not go with it.
        currentTarget.parentElement?.querySelector('button')?.focus();
        apply(seating);
      }}
    >
      Gunner
    </AddButton>
  );
}

function MountGroup({ at, unit, mount, index }: Props & { mount: FittedMount; index: number }): ReactNode {
  const { apply } = useSession();
  const own = `${at}.mounts.${index}`;
  const item = mounts.get(mount.item);
  const body = bodies.get(unit.body);
  const sides = spotChoices(body, item.sides, mount.side);
  const moving = (value: string): Change =>
    changeAt<FittedMount>(own, (draft) => setSpot(draft, sides.find((each) => each.value === value)?.spot ?? draft));
  const becoming = (next: Mount): Change =>
    setting(own, { ...mount, item: next.id, side: next.sides.includes(mount.side) ? mount.side : next.sides[0] });
  const contents = (
    <Nested>
      <WeaponList at={at} unit={unit} only={(weapon) => weapon.mount === mount.id} />
      <Fittings at={own} fittings={mount.fittings} />
      <Adders>
        <AddWeapon at={at} spot={{ side: mount.side }} mount={mount} name={item.name}>
          Weapon
        </AddWeapon>
        {item.kind === 'cupola' && <SeatGunner at={at} mount={mount} />}
        <AddFitting at={own} host="mount" label={`Add a fitting: ${item.name}`}>
          Fitting
        </AddFitting>
      </Adders>
    </Nested>
  );
  return (
    <div className="border-t pt-2.5 first:border-0 first:pt-0">
      <Row at={own} name={item.name} remove below={contents}>
        <Picker label="Mount" options={(lists) => lists.mountOptions(becoming, item.id)}>
          {item.name}
        </Picker>
        {sides.length > 1 && (
          <Select
            aria-label="Mount side"
            value={spotValue(body, mount)}
            choices={sides}
            onChange={(value) => apply(moving(value))}
          />
        )}
        <SpacesTaken at={at} place={mount} />
      </Row>
    </div>
  );
}

export const WeaponsSection = readingOnly(
  ['body', 'weapons', 'mounts'],
  function WeaponsSection({ at, unit }): ReactNode {
    const lead = at === 'units.0';
    const body = bodies.get(unit.body);
    const nameOf = (spot: Spot): string => spotName(body, spot);
    const isOn = (spot: Spot) => (weapon: MountedWeapon) => weapon.mount === null && nameOf(weapon) === nameOf(spot);
    return (
      <Section title="Weapons" priced={[`${at}.weapons`, `${at}.mounts`, ...(lead ? ['links'] : [])]}>
        {spotsOn(body, SIDES)
          .filter((spot) => unit.weapons.some(isOn(spot)))
          .map((spot) => (
            <div key={nameOf(spot)} className="space-y-1">
              <div className="flex items-baseline gap-2">
                <h3 className="caption text-ink">{nameOf(spot)}</h3>
                <SpacesTaken at={at} place={spot} />
              </div>
              <WeaponList at={at} unit={unit} only={isOn(spot)} />
            </div>
          ))}
        {unit.mounts.map((mount, index) => (
          <MountGroup key={mount.id} at={at} unit={unit} mount={mount} index={index} />
        ))}
        <Field at={`${at}.weapons`} also={[`${at}.mounts`]}>
          <p className="caption pt-1">Add a weapon</p>
          <Adders>
            {spotsOn(body, families[body.family].weaponFacings).map((spot) => (
              <AddWeapon key={nameOf(spot)} at={at} spot={spot} name={nameOf(spot)}>
                {capitalized(nameOf(spot))}
              </AddWeapon>
            ))}
            <AddPicker label="Add a turret or mount" options={(lists) => lists.newMountOptions(at, body, unit.mounts)}>
              Turret or mount
            </AddPicker>
          </Adders>
        </Field>
        {lead && <Links />}
      </Section>
    );
  },
);
