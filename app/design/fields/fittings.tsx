import { memo, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { accessories, weapons, type Accessory, type Host } from '@/lib/catalog';
import { removeAt, setAt, valueAt, type Change } from '@/lib/design/edits';
import { addAnother } from '@/lib/design/part-edits';
import { materialOf, traitsOf, unitAt, type HasFittings } from '@/lib/design/queries';
import type { Design, Fitting, MountedWeapon } from '@/lib/design/schema';
import { keepingFull } from '@/lib/design/weapon-edits';
import type { Option } from '../picker/option';
import { accessoriesFor, idOptions, suitsHost, weaponOptions } from '../picker/options';
import { AddPicker, Picker } from '../picker/picker';
import { useSelected, useSession } from '../session/context';
import { changeAt, pathOf, setting, type At } from '../session/paths';
import { MaterialPicker } from './material-picker';
import { NumberField } from './number-field';
import { WeaponChecks } from './part-checks';
import { Nested, Row } from './row';
import { sideChoices } from './side-choices';
import { TireFields } from './tire-fields';

/** Changes what is fitted to the part at this path. A weapon's shots follow its magazines. */
function refitting(at: At, change: (carrier: HasFittings, draft: Design) => void): Change {
  return changeAt<HasFittings | MountedWeapon>(at, (carrier, draft) => {
    if ('loads' in carrier) keepingFull(carrier, () => change(carrier, draft));
    else change(carrier, draft);
  });
}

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
  const options = (): Option[] =>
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
const FittingRow = memo(function FittingRow({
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

type Only = (item: Accessory) => boolean;

/** The paths of some of a part's fittings, for a subtotal. */
export function fittingPaths(at: At, fittings: readonly Fitting[], only: Only): At[] {
  return fittings.flatMap(({ item }, index) => (only(accessories.get(item)) ? [`${at}.fittings.${index}`] : []));
}

/** What is fitted to a unit, plant, person, weapon or mount. */
export function Fittings({ at, fittings, only }: { at: At; fittings: readonly Fitting[]; only?: Only }): ReactNode {
  return fittings.map(
    (fitting, index) =>
      (only?.(accessories.get(fitting.item)) ?? true) && (
        <FittingRow key={`${index} ${fitting.item}`} hostAt={at} index={index} fitting={fitting} />
      ),
  );
}

interface AddFittingProps {
  at: At;
  host: Host;
  label: string;
  only?: Only;
  common?: Only;
  children: ReactNode;
}

export function AddFitting({
  at,
  host,
  label,
  only = () => true,
  common = ({ tier }) => tier === 'classic',
  children,
}: AddFittingProps): ReactNode {
  const options = (design: Design): Option[] => {
    const { fittings } = valueAt<HasFittings>(design, pathOf(at));
    return accessoriesFor(host)
      .filter(only)
      .map((item) => ({
        item,
        group: item.category,
        detail: item.ge ? `${item.ge} GE` : undefined,
        suits: suitsHost(design, at, host, item),
        common: common(item),
        current: item.max === 1 && !item.sides && fittings.some((fitting) => fitting.item === item.id),
        change: refitting(at, (carrier) => addAnother(carrier, item.id)),
      }));
  };
  return (
    <AddPicker label={label} options={options}>
      {children}
    </AddPicker>
  );
}
