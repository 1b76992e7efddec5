import { useState, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { ReadableDiagram } from '@/app/_components/vehicle/diagram';
import { isSidecar, traitsOf } from '@/lib/design/queries';
import { errorsOf } from './errors';
import type { TabProps } from './findings-tab';

const WHOLE = { value: '', label: 'Whole rig' };

/** The diagram. A rig is small when it is all in view, so each unit can be shown by itself. */
export function Picture({ evaluation, goTo }: TabProps): ReactNode {
  const { design } = evaluation;
  const [wanted, setWanted] = useState(WHOLE.value);
  const isRig = design.units.slice(1).some((unit) => !isSidecar(unit));
  const units = isRig ? design.units.map((unit, index) => ({ value: String(index), label: traitsOf(unit).name })) : [];
  const shown = units.find(({ value }) => value === wanted);
  return (
    <>
      {isRig && (
        <div className="top-3 left-3 sm:absolute">
          <Select<string>
            aria-label="Unit in the diagram"
            value={(shown ?? WHOLE).value}
            choices={[WHOLE, ...units]}
            onChange={setWanted}
          />
        </div>
      )}
      <ReadableDiagram
        design={design}
        only={shown && [Number(shown.value)]}
        flagged={errorsOf(evaluation).map(({ path }) => path)}
        onSelect={goTo}
        className="h-[50dvh] w-full lg:h-full"
        paneClassName="max-sm:max-h-[60dvh]"
      />
    </>
  );
}
