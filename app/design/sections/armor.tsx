import { useState, type ReactNode } from 'react';
import {
  ARMOR_LOCATIONS,
  armorLocationsOf,
  bodies,
  locationName,
  type ArmorLayer,
  type ArmorLocation,
  type Body,
} from '@/lib/catalog';
import { setArmor } from '@/lib/design/edits';
import { LIMITS } from '@/lib/design/limits';
import type { Armor, Unit } from '@/lib/design/schema';
import { armorPrice } from '@/lib/stats/body';
import { capitalized, dollars, plural, pounds } from '@/lib/stats/format';
import { Field } from '../fields/field';
import { MaterialPicker } from '../fields/material-picker';
import { NumberField } from '../fields/number-field';
import { Adders, Row } from '../fields/row';
import { readingOnly, Section } from '../fields/section';
import { AddButton, AddPicker } from '../picker/picker';
import { useSelected, useSession } from '../session/context';
import { changeAt, pathOf, setting, type At } from '../session/paths';
import { shellOptions, ShellRow } from './shells';

interface LayerProps {
  /** The unit's path. */
  unitAt: At;
  body: Body;
  armor: Armor;
  layer: ArmorLayer;
  facings: readonly ArmorLocation[];
  onRemove?: () => void;
}

function Layer({ unitAt, body, armor, layer, facings, onRemove }: LayerProps): ReactNode {
  const at = `${unitAt}.armor`;
  const total = facings.reduce((sum, facing) => sum + (armor.points[facing]?.[layer] ?? 0), 0);
  const rate = useSelected(({ evaluation }) => {
    const unit = evaluation.design.units[Number(pathOf(at)[1])];
    const price = unit && armorPrice(unit, armor[layer], 1);
    return (
      price &&
      `${dollars(price.cost)} and ${pounds(price.weight)} each${body.flatbed ? ' on the bed, less on the box' : ''}`
    );
  });
  const clear = changeAt<Armor>(at, ({ points }) => {
    for (const layers of Object.values(points)) if (layers) layers[layer] = 0;
  });
  return (
    <>
      <Row
        at={`${at}.${layer}`}
        label={layer === 'metal' ? 'Outer layer' : 'Type'}
        name={`${layer} armor`}
        remove={onRemove && clear}
        onRemove={onRemove}
      >
        <MaterialPicker
          label={`Type of ${layer}`}
          value={armor[layer]}
          layer={layer}
          change={(id) => setting(`${at}.${layer}`, id)}
        />
        <span className="text-muted text-xs">
          {plural(total, 'point')}, {rate}
        </span>
      </Row>
      <div className="flex flex-wrap gap-x-2.5 gap-y-1 pb-1.5">
        {facings.map((facing) => (
          <Field
            key={facing}
            at={`${at}.points.${facing}.${layer}`}
            also={layer === 'plastic' ? [`${at}.points.${facing}`] : []}
            className="grid"
          >
            <span className="caption">{locationName(body, facing)}</span>
            <NumberField
              at={`${at}.points.${facing}.${layer}`}
              label={`${capitalized(locationName(body, facing))} ${layer} armor`}
              value={armor.points[facing]?.[layer] ?? 0}
              change={(points) => changeAt<Unit>(unitAt, (unit) => setArmor(unit, facing, layer, points))}
              max={LIMITS.armorPoints}
            />
          </Field>
        ))}
      </div>
    </>
  );
}

export const ArmorSection = readingOnly(['body', 'armor', 'shells'], function ArmorSection({ at, unit }): ReactNode {
  const { armor } = unit;
  const { anchors } = useSession();
  const [showsMetal, setShowsMetal] = useState(false);
  const body = bodies.get(unit.body);
  const hasMetal = Object.values(armor.points).some((layers) => layers?.metal);
  // Points on a facing that this body lacks stay in view, to be taken off.
  const armored = ARMOR_LOCATIONS.filter((facing) => armor.points[facing]?.plastic || armor.points[facing]?.metal);
  const shared = { unitAt: at, body, armor, facings: [...new Set([...armorLocationsOf(body), ...armored])] };
  const addMetal = (): void => {
    setShowsMetal(true);
    requestAnimationFrame(() => anchors.reveal(pathOf(`${at}.armor.metal`)));
  };
  return (
    <Section title="Armor" priced={[`${at}.armor`, `${at}.shells`]}>
      <Field at={`${at}.armor`} className="space-y-1.5">
        <Layer {...shared} layer="plastic" />
        {(showsMetal || hasMetal) && (
          <div className="space-y-1.5" onInput={() => setShowsMetal(true)}>
            <Layer {...shared} layer="metal" onRemove={() => setShowsMetal(false)} />
          </div>
        )}
      </Field>
      {unit.shells.map((shell, index) => (
        <ShellRow key={index} at={`${at}.shells.${index}`} shell={shell} />
      ))}
      <Adders>
        {!showsMetal && !hasMetal && (
          <AddButton aria-label="Add a metal layer" onClick={addMetal}>
            Metal layer
          </AddButton>
        )}
        <AddPicker label="Add component armor" options={(design) => shellOptions(design, at)}>
          Component armor
        </AddPicker>
      </Adders>
    </Section>
  );
});
