import { memo, type ReactNode } from 'react';
import { accessories } from '@/lib/catalog';
import { addShell, coverableIds } from '@/lib/design/part-edits';
import { unitAt } from '@/lib/design/queries';
import type { Design, Shell, Unit } from '@/lib/design/schema';
import { capitalized } from '@/lib/stats/words';
import { coveredName } from '@/lib/stats/shells';
import { MaterialPicker } from '../fields/material-picker';
import { NumberField } from '../fields/number-field';
import { PartChecks, weaponLabel, type NamedPart } from '../fields/part-checks';
import { Nested, Row } from '../fields/row';
import type { Lists, Option } from '../picker/option';
import { useSelectedLate } from '../session/context';
import { changeAt, pathOf, setting, unitIn, type At } from '../session/paths';

function coverable(unit: Unit): NamedPart[] {
  return coverableIds(unit).map((id) => {
    const weapon = unit.weapons.find((each) => each.id === id);
    const person = unit.crew.find((each) => each.id === id);
    const peers = unit.crew.filter(({ role }) => role === person?.role);
    const ordinal = person && peers.length > 1 ? ` ${peers.indexOf(person) + 1}` : '';
    return [id, weapon ? weaponLabel(unit, weapon) : capitalized(coveredName(unit, id)) + ordinal];
  });
}

export function shellOptions({ accessoriesFor }: Lists, design: Design, at: At): Option[] {
  const parts = coverable(unitAt(design, Number(pathOf(at)[1])));
  return accessoriesFor('shell').flatMap((item) =>
    parts.map(([id, name]) => ({
      item,
      name: `${item.name}: ${name}`,
      group: item.name,
      change: changeAt<Unit>(at, (unit) => addShell(unit, item.id, id)),
    })),
  );
}

/** Component armor or an insulator, and what it covers. */
export const ShellRow = memo(function ShellRow({ at, shell }: { at: At; shell: Shell }): ReactNode {
  const { name, pricing } = accessories.get(shell.item);
  const parts: NamedPart[] = JSON.parse(
    useSelectedLate(({ evaluation }) => {
      const unit = unitIn(evaluation.design, at);
      return JSON.stringify(unit ? coverable(unit) : []);
    }),
  );
  const covers = (
    <Nested>
      <PartChecks keepOne at={`${at}.covers`} chosen={shell.covers} parts={parts} />
    </Nested>
  );
  return (
    <Row at={at} name={name} remove below={covers}>
      <span className="mr-1 font-medium">{name}</span>
      {pricing && (
        <>
          <NumberField at={`${at}.points`} label={`${name} points`} value={shell.points} unit="points" />
          <MaterialPicker
            label={`${name} material`}
            value={shell.material}
            change={(id) => setting(`${at}.material`, id)}
          />
        </>
      )}
    </Row>
  );
});
