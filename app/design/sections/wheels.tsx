import { useState, type ReactNode } from 'react';
import { Segmented } from '@/app/_components/form/segmented';
import { bodies, tireSizeAt, traitsOfBody, type Body } from '@/lib/catalog';
import { setTires, setWheelCount, type Change } from '@/lib/design/edits';
import { usualPlating } from '@/lib/design/part-edits';
import { wheelArmorItem } from '@/lib/design/queries';
import type { Plating, Unit, Wheel } from '@/lib/design/schema';
import {
  matchTires,
  tireGrouping,
  wheelArmorGroups,
  wheelGroups,
  wheelsIn,
  type Grouping,
  type WheelArmorKind,
  type WheelGroup,
} from '@/lib/design/wheel-groups';
import { capitalized } from '@/lib/stats/words';
import { Field } from '../fields/field';
import { MaterialPicker } from '../fields/material-picker';
import { NumberField } from '../fields/number-field';
import { alone } from '../fields/price';
import { Adders, Row } from '../fields/row';
import { readingOnly, Section } from '../fields/section';
import { TireFields } from '../fields/tire-fields';
import type { Option } from '../picker/option';
import { AddPicker } from '../picker/picker';
import { useSession } from '../session/context';
import { changeAt, type At } from '../session/paths';

const GROUPING_CHOICES = [
  { value: 'all', label: 'All alike' },
  { value: 'end', label: 'By end' },
  { value: 'wheel', label: 'By wheel' },
] as const;

interface GroupProps {
  /** The unit's path. */
  at: At;
  group: WheelGroup;
}

type ArmorProps = GroupProps & { kind: WheelArmorKind };

function changing({ at, group }: GroupProps, change: (wheels: Wheel[], unit: Unit) => void): Change {
  return changeAt<Unit>(at, (unit) => change(wheelsIn(unit.wheels, group), unit));
}

function plating(props: ArmorProps, plate: (unit: Unit) => Plating | null): Change {
  return changing(props, (wheels, unit) => wheels.forEach((wheel) => (wheel[props.kind] = plate(unit))));
}

function armorName({ group, kind }: ArmorProps): string {
  return capitalized(`${group.name} ${kind}${group.indexes.length > 1 ? 's' : ''}`);
}

function TireRow(props: GroupProps & { body: Body }): ReactNode {
  const { at, group } = props;
  const [first = at, ...others] = group.indexes.map((index) => `${at}.wheels.${index}`);
  const name = `${group.name} tire${others.length > 0 ? 's' : ''}`;
  return (
    <Row
      at={first}
      also={others}
      priced={[first, ...others].map(alone)}
      label={capitalized(group.name === 'all' ? name : group.name)}
    >
      <TireFields
        name={name}
        tire={group.first.tire}
        size={tireSizeAt(props.body, group.first.position)}
        change={(tire) => changing(props, (wheels) => setTires(wheels, tire))}
      />
    </Row>
  );
}

function WheelArmorRow(props: ArmorProps): ReactNode {
  const { at, group, kind } = props;
  const fitted = group.first[kind];
  if (!fitted) return null;
  const [first = at, ...others] = group.indexes.map((index) => `${at}.wheels.${index}.${kind}`);
  const name = armorName(props);
  const becoming = (part: Partial<Plating>): Change => plating(props, () => ({ ...fitted, ...part }));
  return (
    <Row at={first} also={others} label={name} remove={plating(props, () => null)}>
      <NumberField
        at={`${first}.points`}
        label={`${name} points`}
        value={fitted.points}
        min={1}
        unit="points"
        change={(points) => becoming({ points })}
      />
      <MaterialPicker
        label={`${name} material`}
        value={fitted.material}
        change={(material) => becoming({ material })}
      />
    </Row>
  );
}

export const WheelsSection = readingOnly(['body', 'wheels'], function WheelsSection({ at, unit }): ReactNode {
  const { apply } = useSession();
  const { wheels } = unit;
  const [wanted, setWanted] = useState<Grouping>('all');
  const grouping = tireGrouping(wheels, wanted);
  const body = bodies.get(unit.body);
  const counts = traitsOfBody(body).wheelLayouts.map(({ length }) => String(length));
  const armor = (['guard', 'hub'] as const).flatMap((kind) =>
    wheelArmorGroups(wheels, kind, grouping === 'wheel').map((group) => ({ at, group, kind })),
  );
  const bare = armor.filter(({ group, kind }) => !group.first[kind]);
  const armorOptions = (): Option[] =>
    bare.map((props) => ({
      item: wheelArmorItem(props.group.first, props.kind),
      name: armorName(props),
      change: plating(props, usualPlating),
    }));
  const regroup = (next: Grouping): void => {
    setWanted(next);
    apply(changeAt<Unit>(at, (own) => matchTires(own, next)));
  };

  if (wheels.length === 0 && counts.includes('0')) return null;
  return (
    <Section title="Tires" priced={[`${at}.wheels`]}>
      {wheels.length > 1 && (
        <Field at={`${at}.wheels`} className="flex flex-wrap justify-between gap-2 pb-1">
          <Segmented label="Choose tires" value={grouping} choices={GROUPING_CHOICES} onChange={regroup} />
          {counts.length > 1 && (
            <Segmented
              label="Wheels"
              value={String(wheels.length)}
              choices={counts.map((value) => ({ value, label: `${value} wheels` }))}
              onChange={(count) => apply(changeAt<Unit>(at, (own) => setWheelCount(own, Number(count))))}
            />
          )}
        </Field>
      )}
      {wheelGroups(wheels, wheels.length > 1 ? grouping : 'wheel').map((group) => (
        <TireRow key={group.name} at={at} group={group} body={body} />
      ))}
      {armor.map((props) => (
        <WheelArmorRow key={armorName(props)} {...props} />
      ))}
      {bare.length > 0 && (
        <Adders>
          <AddPicker label="Add wheelguards or hubs" options={armorOptions}>
            Wheelguards or hubs
          </AddPicker>
        </Adders>
      )}
    </Section>
  );
});
