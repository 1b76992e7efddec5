import type { ReactNode } from 'react';
import { accessories } from '@/lib/catalog';
import { weaponsOf } from '@/lib/design/queries';
import { addLink } from '@/lib/design/weapon-edits';
import { Field } from '../fields/field';
import { WeaponChecks } from '../fields/part-checks';
import { Adders, Row } from '../fields/row';
import type { Lists, Option } from '../picker/option';
import { AddPicker } from '../picker/picker';
import { useSelected } from '../session/context';

function linkOptions({ accessoriesFor }: Lists): Option[] {
  return accessoriesFor('link').map((item) => ({ item, change: (draft) => addLink(draft, item.id) }));
}

/** A link may join weapons of any unit, so all are listed with the first. */
export function Links(): ReactNode {
  const links = useSelected(({ evaluation }) => evaluation.design.links);
  const armed = useSelected(({ evaluation }) => weaponsOf(evaluation.design).length > 1);
  if (!armed && links.length === 0) return null;
  return (
    <Field at="links" className="space-y-1 border-t pt-1.5">
      {links.map(({ item, weapons }, index) => (
        <Row key={index} at={`links.${index}`} label={accessories.get(item).name} remove>
          <WeaponChecks at={`links.${index}.weapons`} chosen={weapons} />
        </Row>
      ))}
      <Adders>
        <AddPicker label="Add a link" options={linkOptions}>
          Link
        </AddPicker>
      </Adders>
    </Field>
  );
}
