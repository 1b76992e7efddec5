import type { ReactNode } from 'react';
import { bodies, chassisTypes, families, suspensions, type Accessory, type Body } from '@/lib/catalog';
import { addUnit, setBody, type Change } from '@/lib/design/edits';
import { SHARED_BODYWORK } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import { plural, pounds } from '@/lib/stats/format';
import { AddFitting, fittingPaths, Fittings } from '../fields/fittings';
import { Adders, Row } from '../fields/row';
import { readingOnly, Section } from '../fields/section';
import type { Option } from '../picker/option';
import { idOptions } from '../picker/options';
import { AddPicker, Picker } from '../picker/picker';
import { useSelected } from '../session/context';
import { changeAt } from '../session/paths';

export function isBodywork({ id }: Accessory): boolean {
  return SHARED_BODYWORK.some((bodywork) => bodywork === id);
}

function bodyOptions(attached: boolean, change: (id: string) => Change, current?: Body): Option[] {
  return bodies.all
    .filter((item) => item === current || (families[item.family].attachesTo !== undefined) === attached)
    .map((item) => ({
      item,
      group: families[item.family].name,
      detail: `${plural(item.spaces, 'space')}${item.cargoSpaces ? ` and ${item.cargoSpaces} for cargo` : ''}${item.maxLoad ? `, carries ${pounds(item.maxLoad)}` : ''}`,
      current: item === current,
      change: change(item.id),
    }));
}

export const BodySection = readingOnly(
  ['body', 'chassis', 'suspension', 'fittings'],
  function BodySection({ at, unit }): ReactNode {
    const body = bodies.get(unit.body);
    const alone = useSelected(({ evaluation }) => evaluation.design.units.length === 1);
    const becoming = (id: string): Change => changeAt<Unit>(at, (own, draft) => setBody(draft, own, id));
    const suspensionOptions = (): Option[] =>
      idOptions(suspensions.all, `${at}.suspension`, unit.suspension, ({ id }) => ({
        suits: (id === 'racing') === (body.racingHc !== undefined),
      }));
    return (
      <Section
        title="Body"
        priced={[`${at}.body`, `${at}.chassis`, `${at}.suspension`, ...fittingPaths(at, unit.fittings, isBodywork)]}
      >
        <Row at={`${at}.body`} also={[at]} priced={[`${at}.body`]} label="Body">
          <Picker label="Body" options={() => bodyOptions(at !== 'units.0', becoming, body)}>
            {body.name}
          </Picker>
        </Row>
        {(families[body.family].choosesChassis || unit.chassis !== 'standard') && (
          <Row at={`${at}.chassis`} label="Chassis">
            <Picker label="Chassis" options={() => idOptions(chassisTypes.all, `${at}.chassis`, unit.chassis)}>
              {chassisTypes.get(unit.chassis).name}
            </Picker>
          </Row>
        )}
        <Row at={`${at}.suspension`} label="Suspension">
          <Picker label="Suspension" options={suspensionOptions}>
            {suspensions.get(unit.suspension).name}
          </Picker>
        </Row>
        <Fittings at={at} fittings={unit.fittings} only={isBodywork} />
        <Adders>
          <AddFitting at={at} host="unit" label="Add bodywork" only={isBodywork}>
            Bodywork
          </AddFitting>
          {alone && body.family === 'cycle' && (
            <AddPicker label="Add a sidecar" options={() => bodyOptions(true, (id) => (draft) => addUnit(draft, id))}>
              Sidecar
            </AddPicker>
          )}
        </Adders>
      </Section>
    );
  },
);
