import { memo, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { accessories, weapons, type Accessory } from '@/lib/catalog';
import { removeAt, setAt } from '@/lib/design/edits';
import { materialOf, traitsOf, unitAt } from '@/lib/design/queries';
import type { Fitting } from '@/lib/design/schema';
import type { ListOptions } from '../picker/option';
import { Picker } from '../picker/picker';
import { useSelected, useSession } from '../session/context';
import { pathOf, setting, type At } from '../session/paths';
import { MaterialPicker } from './material-picker';
import { NumberField } from './number-field';
import { WeaponChecks } from './part-checks';
import { refitting } from './refitting';
import { Nested, Row } from './row';
import { sideChoices } from './side-choices';
import { TireFields } from './tire-fields';

interface ChoiceProps {
  at: At;
  fitting: Fitting;
  item: Accessory;
}

function Material({ at, fitting, item }: ChoiceProps): ReactNode {
  // Left open, it follows the vehicle's armor.
  const value = useSelected(({ evaluation: { design } }) =>
    materialOf(design.units[Number(pathOf(at)[1])] ?? unitAt(design, 0), fitting),
  );
  const layer = item.material === 'metal' ? 'metal' : undefined;
  return (
    <MaterialPicker
      label={`${item.name} material`}
      value={value}
      layer={layer}
      change={(id) => setting(`${at}.material`, id)}
    />
  );
}

function BoughtFor({ at, fitting: { boughtFor = '' }, item }: ChoiceProps): ReactNode {
  const field = `${at}.boughtFor`;
  const vehicular = item.boughtFor === 'weapon';
  const options: ListOptions = ({ idOptions, weaponOptions }) =>
    vehicular
      ? weaponOptions((id) => setting(field, id), boughtFor)
      : idOptions(
          accessories.all.filter(({ handWeapon }) => handWeapon),
          field,
          boughtFor,
        );
  return (
    <Picker label={`${item.name} for`} options={options}>
      {boughtFor ? (vehicular ? weapons : accessories).get(boughtFor).name : 'Choose a weapon'}
    </Picker>
  );
}

function SpareTire({ at, fitting }: Omit<ChoiceProps, 'item'>): ReactNode {
  const size = useSelected(
    ({ evaluation: { design } }) => traitsOf(design.units[Number(pathOf(at)[1])] ?? unitAt(design, 0)).tireSize,
  );
  return (
    <TireFields
      name="spare tire"
      tire={fitting.tire ?? { item: 'standard', mods: [] }}
      size={size}
      change={(tire) => setting(`${at}.tire`, tire)}
    />
  );
}

/** One accessory, with a control for each choice that its catalog row calls for. */
export const FittingRow = memo(function FittingRow({
  hostAt,
  index,
  fitting,
}: {
  hostAt: At;
  index: number;
  fitting: Fitting;
}): ReactNode {
  const { apply } = useSession();
  const at = `${hostAt}.fittings.${index}`;
  const item = accessories.get(fitting.item);
  const { name, pricing, sides } = item;
  const spareTire = pricing?.by === 'formula' && pricing.formula === 'spare-tire';
  const served = item.servesWeapons && (
    <Nested>
      <WeaponChecks at={`${at}.weapons`} chosen={fitting.weapons ?? []} />
    </Nested>
  );
  return (
    <Row at={at} name={name} remove={refitting(hostAt, (_, draft) => removeAt(draft, pathOf(at)))} below={served}>
      <span className="mr-1 font-medium">{name}</span>
      {(item.max !== 1 || fitting.count > 1) && (
        <NumberField
          at={`${at}.count`}
          label={`${name} count`}
          value={fitting.count}
          min={1}
          unit={item.per && `× ${item.per}`}
          change={(count) => refitting(hostAt, (_, draft) => setAt(draft, pathOf(`${at}.count`), count))}
        />
      )}
      {sides && (
        <Select<string>
          aria-label={`${name} side`}
          value={fitting.side ?? ''}
          choices={[
            ...(fitting.side ? [] : [{ value: '', label: 'Choose a side', disabled: true }]),
            ...sideChoices(sides, fitting.side),
          ]}
          onChange={(side) => apply(setting(`${at}.side`, side))}
        />
      )}
      {pricing?.by === 'points' && (
        <NumberField at={`${at}.points`} label={`${name} points`} value={fitting.points ?? 0} unit="points" />
      )}
      {item.material && <Material at={at} fitting={fitting} item={item} />}
      {item.boughtFor && <BoughtFor at={at} fitting={fitting} item={item} />}
      {spareTire && <SpareTire at={at} fitting={fitting} />}
    </Row>
  );
});
