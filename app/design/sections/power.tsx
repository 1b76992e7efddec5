import type { ReactNode } from 'react';
import { bodies, families, fitsBody, plants, tanks } from '@/lib/catalog';
import { setPlant } from '@/lib/design/edits';
import type { Unit } from '@/lib/design/schema';
import { AddFitting, Fittings } from '../fields/fittings';
import { NumberField } from '../fields/number-field';
import { alone } from '../fields/price';
import { Adders, Row } from '../fields/row';
import { readingOnly, Section } from '../fields/section';
import type { ListOptions, Option } from '../picker/option';
import { Picker } from '../picker/picker';
import { changeAt, setting } from '../session/paths';

const FIRST_GALLONS = 5;

export const PowerSection = readingOnly(['body', 'plant', 'tank'], function PowerSection({ at, unit }): ReactNode {
  const { plant, tank } = unit;
  const body = bodies.get(unit.body);
  const { attachesTo, towed } = families[body.family];
  if ((attachesTo || towed) && !plant && !tank) return null;

  const fuel = plant && plants.get(plant.item).fuel;
  const plantOptions: ListOptions = ({ plantCells }) =>
    plants.all.map((item) => ({
      item,
      group: item.fuel,
      cells: plantCells(item.id),
      suits: fitsBody(item, body),
      current: item.id === plant?.item,
      change: changeAt<Unit>(at, (own, draft) => setPlant(draft, own, item.id)),
    }));
  const tankOptions = (): Option[] =>
    tanks.all.map((item) => ({
      item,
      detail: `${item.dp} DP`,
      current: item.id === tank?.item,
      change: setting(`${at}.tank`, { item: item.id, gallons: tank?.gallons ?? FIRST_GALLONS }),
    }));

  return (
    <Section title="Power" priced={[`${at}.plant`, `${at}.tank`]}>
      <Row at={`${at}.plant`} priced={[alone(`${at}.plant`)]} label="Plant" remove={plant ? true : undefined}>
        <Picker label="Power plant" options={plantOptions}>
          {plant ? plants.get(plant.item).name : 'None'}
        </Picker>
      </Row>
      {(tank || fuel === 'gas') && (
        <Row at={`${at}.tank`} label="Tank" remove={tank ? true : undefined}>
          <Picker label="Gas tank" options={tankOptions}>
            {tank ? tanks.get(tank.item).name : 'None'}
          </Picker>
          {tank && <NumberField at={`${at}.tank.gallons`} label="Gallons" value={tank.gallons} min={1} unit="gal" />}
        </Row>
      )}
      {plant && (
        <>
          <Fittings at={`${at}.plant`} fittings={plant.fittings} />
          <Adders>
            <AddFitting at={`${at}.plant`} host="plant" label="Add a plant modification" common={() => true}>
              Modification
            </AddFitting>
          </Adders>
        </>
      )}
    </Section>
  );
});
