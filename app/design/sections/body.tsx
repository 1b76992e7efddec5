import type { ReactNode } from 'react';
import { bodies, chassisTypes, families, suspensions, type Accessory, type Family } from '@/lib/catalog';
import { SHARED_BODYWORK } from '@/lib/design/queries';
import { AddFitting, fittingPaths, Fittings } from '../fields/fittings';
import { Adders, Row } from '../fields/row';
import { readingOnly, Section } from '../fields/section';
import type { ListOptions } from '../picker/option';
import { Picker } from '../picker/picker';
import { useSession } from '../session/context';
import { AddUnit } from './add-unit';

export function isBodywork({ id }: Accessory): boolean {
  return SHARED_BODYWORK.some((bodywork) => bodywork === id);
}

/** What each kind of vehicle can take on with no hitch. */
const ATTACHMENTS: Partial<Record<Family, Family>> = {
  cycle: 'sidecar',
  'ten-wheeler': 'carrier',
  tractor: 'semi-trailer',
};

export const BodySection = readingOnly(
  ['body', 'chassis', 'suspension', 'fittings'],
  function BodySection({ at, unit }): ReactNode {
    const body = bodies.get(unit.body);
    const session = useSession();
    const { choosesChassis, runningGear } = families[body.family];
    const attachment = ATTACHMENTS[body.family];
    const suspensionOptions: ListOptions = (lists) =>
      lists.idOptions(suspensions.all, `${at}.suspension`, unit.suspension, ({ id }) => ({
        suits: (id === 'racing') === (body.racingHc !== undefined),
      }));
    return (
      <Section
        title="Body"
        priced={[`${at}.body`, `${at}.chassis`, `${at}.suspension`, ...fittingPaths(at, unit.fittings, isBodywork)]}
      >
        <Row at={`${at}.body`} also={[at]} priced={[`${at}.body`]} label="Body">
          <Picker label="Body" options={(lists) => lists.otherBodyOptions(session.evaluation, at)}>
            {body.name}
          </Picker>
        </Row>
        {(choosesChassis || unit.chassis !== 'standard') && (
          <Row at={`${at}.chassis`} label="Chassis">
            <Picker
              label="Chassis"
              options={(lists) => lists.idOptions(chassisTypes.all, `${at}.chassis`, unit.chassis)}
            >
              {chassisTypes.get(unit.chassis).name}
            </Picker>
          </Row>
        )}
        {(runningGear !== 'fixed' || unit.suspension !== 'light') && (
          <Row at={`${at}.suspension`} label="Suspension">
            <Picker label="Suspension" options={suspensionOptions}>
              {suspensions.get(unit.suspension).name}
            </Picker>
          </Row>
        )}
        <Fittings at={at} fittings={unit.fittings} only={isBodywork} />
        <Adders>
          <AddFitting at={at} host="unit" label="Add bodywork" only={isBodywork}>
            Bodywork
          </AddFitting>
          {attachment && <AddUnit family={attachment} />}
        </Adders>
      </Section>
    );
  },
);
