import type { ReactNode } from 'react';
import { ammunition, fitsWeapon, shotMods, weapons } from '@/lib/catalog';
import type { Change } from '@/lib/design/edits';
import { capacityOf, loadsOf, shotsOf } from '@/lib/design/queries';
import type { Load, MountedWeapon } from '@/lib/design/schema';
import { addLoad, ownLoads } from '@/lib/design/weapon-edits';
import { Chips } from '../fields/chips';
import { NumberField } from '../fields/number-field';
import { Row } from '../fields/row';
import type { Option } from '../picker/option';
import { AddPicker, Picker } from '../picker/picker';
import { changeAt, type At } from '../session/paths';

const MOST = 99_999;

interface LoadsProps {
  /** The weapon's path. */
  at: At;
  weapon: MountedWeapon;
}

function LoadRow({ at, weapon, load, index }: LoadsProps & { load: Load; index: number }): ReactNode {
  const own = `${at}.loads.${index}`;
  const replacing = (...loads: Load[]): Change =>
    changeAt<MountedWeapon>(at, (draft) => ownLoads(draft).splice(index, 1, ...loads));
  const becoming = (part: Partial<Load>): Change => replacing({ ...load, ...part });
  const mods = load.mods.map((id) => shotMods.get(id));
  const modOptions = (): Option[] =>
    shotMods.all
      .filter(({ id }) => !load.mods.includes(id))
      .map((item) => ({
        item,
        suits: fitsWeapon(item, weapons.get(weapon.item)),
        change: becoming({ mods: [...load.mods, item.id] }),
      }));
  return (
    <Row at={own} name={`load ${index + 1}`} remove={replacing()}>
      <NumberField
        at={`${own}.shots`}
        label="Shots"
        value={load.shots}
        max={MOST}
        unit="shots"
        change={(shots) => becoming({ shots })}
      />
      <Picker label="Ammunition" options={(lists) => lists.ammoOptions(weapon, (ammo) => becoming({ ammo }), load)}>
        {ammunition.get(`${weapon.item}/${load.ammo}`).name}
      </Picker>
      <Chips items={mods} without={(id) => becoming({ mods: load.mods.filter((mod) => mod !== id) })} />
      {mods.some(({ userPriced }) => userPriced) && (
        <NumberField
          decimal
          at={`${own}.modCost`}
          label="Added cost of each shot"
          value={load.modCost ?? 0}
          max={MOST}
          unit="dollars more a shot"
          change={(modCost) => becoming({ modCost })}
        />
      )}
      <AddPicker label="Modify these shots" options={modOptions}>
        Modify
      </AddPicker>
    </Row>
  );
}

/** In firing order. */
export function Loads(props: LoadsProps): ReactNode {
  return loadsOf(props.weapon).map((load, index) => <LoadRow key={index} {...props} load={load} index={index} />);
}

export function AddLoad({ at, weapon }: LoadsProps): ReactNode {
  return (
    <>
      <span className="text-muted mx-1.5 text-xs">
        {shotsOf(weapon)} of {capacityOf(weapon)} loaded
      </span>
      <AddPicker
        label="Add another load"
        options={(lists) =>
          lists.ammoOptions(weapon, (kind) => changeAt<MountedWeapon>(at, (own) => addLoad(own, kind)))
        }
      >
        Another load
      </AddPicker>
    </>
  );
}
