import type { ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { bodies, FACINGS, families, isHeavy, type Accessory, type Body } from '@/lib/catalog';
import { LIMITS } from '@/lib/design/limits';
import { addCustomPart } from '@/lib/design/part-edits';
import type { CustomPart, Unit } from '@/lib/design/schema';
import { Field } from '../fields/field';
import { AddFitting, fittingPaths, Fittings } from '../fields/fittings';
import { NumberField } from '../fields/number-field';
import { Adders, Nested, Row } from '../fields/row';
import { readingOnly, Section } from '../fields/section';
import { AddButton } from '../picker/picker';
import { useSession } from '../session/context';
import { changeAt, setting, type At } from '../session/paths';
import { AddUnit } from './add-unit';
import { isBodywork } from './body';

const PLACES = [
  { value: '', label: 'Not a weapon' },
  ...FACINGS.map((value) => ({ value, label: `Weapon, ${value}` })),
];

const isAccessory = (item: Accessory): boolean => !isBodywork(item);

/** Parts from the later books that arena cars often carry. */
const USUAL_EXTRAS =
  /^(heavy-duty-(brakes|shock-absorbers)|overdrive|bumper-trigger|laser-battery|no-paint-windshield|cycle-windshell|rocket-boosters)$/;

const isUsual = ({ id, tier }: Accessory): boolean => tier === 'classic' || USUAL_EXTRAS.test(id);

const isUsualOnHeavy = (item: Accessory): boolean => isUsual(item) || item.category === 'towing';

/** A tractor is offered its trailer under Body. */
const towsByHitch = ({ family }: Body): boolean => !families[family].towed && family !== 'tractor';

function CustomPartRow({ at, part }: { at: At; part: CustomPart }): ReactNode {
  const { apply, type } = useSession();
  const figures = (
    <Nested>
      <div className="flex flex-wrap gap-x-4 gap-y-1">
        <NumberField decimal at={`${at}.cost`} label="Cost" value={part.cost} max={LIMITS.amount} unit="dollars" />
        <NumberField decimal at={`${at}.weight`} label="Weight" value={part.weight} max={LIMITS.amount} unit="lb" />
        <NumberField decimal at={`${at}.spaces`} label="Spaces" value={part.spaces} unit="spaces" />
        <NumberField at={`${at}.dp`} label="Damage points" value={part.dp} unit="DP" />
      </div>
    </Nested>
  );
  return (
    <Row at={at} name={part.name || 'custom part'} remove below={figures}>
      <input
        aria-label="Custom part’s name"
        placeholder="Custom part’s name"
        maxLength={LIMITS.name}
        value={part.name}
        onChange={({ target }) => type(`${at}.name`, setting(`${at}.name`, target.value))}
        className="control grow basis-36 sm:max-w-72"
      />
      <Select<string>
        aria-label="Custom part’s side"
        value={part.side ?? ''}
        choices={PLACES}
        onChange={(side) => apply(setting(`${at}.side`, side || null))}
      />
    </Row>
  );
}

export const AccessoriesSection = readingOnly(
  ['body', 'fittings', 'customParts'],
  function AccessoriesSection({ at, unit }): ReactNode {
    const { apply } = useSession();
    const body = bodies.get(unit.body);
    return (
      <Section title="Accessories" priced={[...fittingPaths(at, unit.fittings, isAccessory), `${at}.customParts`]}>
        <Fittings at={at} fittings={unit.fittings} only={isAccessory} />
        {unit.customParts.map((part, index) => (
          <CustomPartRow key={part.id} at={`${at}.customParts.${index}`} part={part} />
        ))}
        <Field at={`${at}.fittings`}>
          <Adders>
            <AddFitting at={at} host="unit" label="Add an accessory" common={isHeavy(body) ? isUsualOnHeavy : isUsual}>
              Accessory
            </AddFitting>
            <AddButton
              aria-label="Add a custom part"
              onClick={() => apply(changeAt<Unit>(at, (own, draft) => addCustomPart(draft, own)))}
            >
              Custom part
            </AddButton>
            {at === 'units.0' && towsByHitch(body) && <AddUnit family="car-trailer" />}
          </Adders>
        </Field>
      </Section>
    );
  },
);
