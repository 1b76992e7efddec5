import { memo, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { LIMITS } from '@/lib/design/limits';
import { NumberField } from '../fields/number-field';
import { Row } from '../fields/row';
import { Section } from '../fields/section';
import { NameField, NotesField } from '../fields/text-field';
import { useRuleset, useSelected, useSession } from '../session/context';
import { setting } from '../session/paths';
import { DisputedFigures } from './disputed-figures';
import { Paint } from './paint';

/** What belongs to the whole design, and not to one unit. */
export const Particulars = memo(function Particulars(): ReactNode {
  const { apply } = useSession();
  const ruleset = useRuleset();
  const reserved = useSelected(({ evaluation }) => evaluation.design.reservedCargo);
  const weighGear = useSelected(({ evaluation }) => evaluation.design.weighGear);
  return (
    <Section title="Cargo and notes">
      <Row at="reservedCargo" label="Reserve">
        <NumberField
          at="reservedCargo.weight"
          label="Pounds reserved for cargo"
          value={reserved.weight}
          max={LIMITS.amount}
          unit="lb"
        />
        <NumberField
          at="reservedCargo.spaces"
          label="Spaces reserved for cargo"
          value={reserved.spaces}
          unit="spaces for cargo"
        />
      </Row>
      <Row at="weighGear" label="Gear">
        <Checkbox
          checked={weighGear || ruleset.weighGear}
          disabled={ruleset.weighGear}
          onChange={(on) => apply(setting('weighGear', on))}
        >
          Personal gear counts by weight{ruleset.weighGear && ' (these rules require it)'}
        </Checkbox>
      </Row>
      <DisputedFigures />
      <Paint />
      <Row at="designer" label="Designer">
        <NameField at="designer" aria-label="Designer" className="control w-full sm:max-w-72" />
      </Row>
      <Row at="notes" label="Notes">
        <NotesField aria-label="Notes" rows={3} placeholder="Up to 4,000 characters" className="control w-full" />
      </Row>
    </Section>
  );
});
