import { memo, useState, type ReactNode } from 'react';
import { Segmented } from '@/app/_components/form/segmented';
import {
  ARMOR_LOCATIONS,
  armorLocationsOf,
  armorTypes,
  bodies,
  locationName,
  type ArmorLayer,
  type ArmorLocation,
  type Body,
} from '@/lib/catalog';
import { armorKindOf, convertArmor, type ArmorKind } from '@/lib/design/armor-kind';
import { setArmor } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import type { Unit } from '@/lib/design/schema';
import { armorPrice } from '@/lib/stats/body';
import { dollars, pounds } from '@/lib/stats/format';
import { capitalized, plural } from '@/lib/stats/words';
import { Field } from '../fields/field';
import { NumberField } from '../fields/number-field';
import { Adders, Row } from '../fields/row';
import { Section, type UnitProps } from '../fields/section';
import { AddPicker, Picker } from '../picker/picker';
import { useSelected, useSelectedLate, useSession } from '../session/context';
import { changeAt, pathOf, setting, unitIn, type At } from '../session/paths';
import { FillArmor } from './fill-armor';
import { shellOptions, ShellRow } from './shells';

const KINDS = [
  { value: 'plastic', label: 'Plastic' },
  { value: 'composite', label: 'Composite' },
  { value: 'metal', label: 'Metal' },
] as const;

interface PointsProps {
  /** The unit's path. */
  unitAt: At;
  body: Body;
  layer: ArmorLayer;
  kind: ArmorKind;
  facing: ArmorLocation;
}

type LayerProps = Omit<PointsProps, 'facing'> & { material: string; facings: readonly ArmorLocation[] };

function Points({ unitAt, body, layer, kind, facing }: PointsProps): ReactNode {
  const points = useSelected(({ evaluation }) => unitIn(evaluation.design, unitAt)?.armor.points[facing]?.[layer] ?? 0);
  const at = `${unitAt}.armor.points.${facing}`;
  return (
    <Field at={`${at}.${layer}`} also={layer === 'plastic' || kind === 'metal' ? [at] : []} className="grid">
      <span className="caption">{locationName(body, facing)}</span>
      <NumberField
        at={`${at}.${layer}`}
        label={`${capitalized(locationName(body, facing))} ${layer} armor`}
        value={points}
        change={(next) => changeAt<Unit>(unitAt, (unit) => setArmor(unit, facing, layer, next))}
        max={LIMITS.armorPoints}
      />
    </Field>
  );
}

interface LayerPlace {
  unitAt: At;
  layer: ArmorLayer;
}

function Rate({ unitAt, layer }: LayerPlace): ReactNode {
  const text = useSelectedLate(({ evaluation }) => {
    const unit = unitIn(evaluation.design, unitAt);
    if (!unit) return '';
    const total = ARMOR_LOCATIONS.reduce((sum, facing) => sum + (unit.armor.points[facing]?.[layer] ?? 0), 0);
    const { cost, weight } = armorPrice(unit, unit.armor[layer], 1);
    const where = bodies.get(unit.body).flatbed ? ' on the bed, less on the box' : '';
    return `${plural(total, 'point')}, ${dollars(cost)} and ${pounds(weight)} each${where}`;
  });
  return <span className="text-muted text-xs">{text}</span>;
}

function Layer({ unitAt, body, material, layer, facings, kind }: LayerProps): ReactNode {
  const at = `${unitAt}.armor.${layer}`;
  return (
    <>
      <Row
        at={at}
        label={kind !== 'composite' ? 'Type' : layer === 'metal' ? 'Outer layer' : 'Inner layer'}
        name={`${layer} armor`}
      >
        <span className="flex [&>button]:basis-auto">
          <Picker
            label={`Type of ${layer}`}
            options={(lists) => lists.materialOptions(material, (id) => setting(at, id), layer, Number(pathOf(at)[1]))}
          >
            {armorTypes.get(material).name}
          </Picker>
        </span>
        <Rate unitAt={unitAt} layer={layer} />
      </Row>
      <div className="flex flex-wrap gap-x-2.5 gap-y-1 pb-1.5">
        {facings.map((facing) => (
          <Points key={facing} {...{ unitAt, body, layer, kind, facing }} />
        ))}
      </div>
    </>
  );
}

interface KindChoiceProps {
  at: At;
  kind: ArmorKind;
  /** Given the chosen kind, if the points do not yet show it. */
  onHold: (kind: ArmorKind | null) => void;
}

function KindChoice({ at, kind, onHold }: KindChoiceProps): ReactNode {
  const { apply } = useSession();
  const choose = (next: ArmorKind): void =>
    apply(
      changeAt<Unit>(at, (own) => {
        convertArmor(own, next);
        onHold(armorKindOf(own) === next ? null : next);
      }),
    );
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 pb-1">
      <Segmented label="Kind of armor" value={kind} choices={KINDS} onChange={choose} />
      <span className="text-muted text-xs">Converts at equal weight.</span>
    </div>
  );
}

/** Points on a facing that this body lacks stay in view, to be taken off. */
function facingsOf({ body, armor: { points } }: Unit): ArmorLocation[] {
  const armored = ARMOR_LOCATIONS.filter((facing) => points[facing]?.plastic || points[facing]?.metal);
  return [...new Set([...armorLocationsOf(bodies.get(body)), ...armored])];
}

/** All that the section shows of the armor but the points, which each field reads for itself. */
function outlineOf(unit: Unit): string {
  return [unit.body, unit.armor.plastic, unit.armor.metal, armorKindOf(unit), facingsOf(unit)].join();
}

function isAlike(a: UnitProps, b: UnitProps): boolean {
  return a.at === b.at && a.unit.shells === b.unit.shells && outlineOf(a.unit) === outlineOf(b.unit);
}

export const ArmorSection = memo(function ArmorSection({ at, unit }: UnitProps): ReactNode {
  // Points alone cannot say that a layer is wanted while it is empty, as it is before the first or during typing.
  const [held, setHeld] = useState<ArmorKind | null>(null);
  // Undo can take back the choice itself, so the points have the say again.
  const undone = useSelected(({ history }) => history.future.length);
  const [seenUndone, setSeenUndone] = useState(undone);
  if (undone !== seenUndone) {
    setSeenUndone(undone);
    if (undone > seenUndone) setHeld(null);
  }
  const kind = held === 'composite' ? held : (armorKindOf(unit) ?? held ?? 'plastic');
  const shared = { unitAt: at, body: bodies.get(unit.body), kind, facings: facingsOf(unit) };
  return (
    <Section title="Armor" priced={[`${at}.armor`, `${at}.shells`]}>
      <KindChoice at={at} kind={kind} onHold={setHeld} />
      <Field at={`${at}.armor`}>
        <div className="space-y-1.5" onFocus={() => setHeld(kind)}>
          {kind !== 'plastic' && <Layer {...shared} layer="metal" material={unit.armor.metal} />}
          {kind !== 'metal' && <Layer {...shared} layer="plastic" material={unit.armor.plastic} />}
        </div>
      </Field>
      <FillArmor />
      {unit.shells.map((shell, index) => (
        <ShellRow key={index} at={`${at}.shells.${index}`} shell={shell} />
      ))}
      <Adders>
        <AddPicker label="Add component armor" options={(lists, design) => shellOptions(lists, design, at)}>
          Component armor
        </AddPicker>
      </Adders>
    </Section>
  );
}, isAlike);
