import { memo, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { onDemand } from '@/app/_components/form/on-demand';
import { traitsOf } from '@/lib/design/queries';
import type { Design, Unit } from '@/lib/design/schema';
import { FittingRow } from './fields/fittings';
import { Price } from './fields/price';
import { RemoveButton } from './fields/row';
import { BodySection } from './sections/body';
import { useSelected, useSession } from './session/context';
import { removing } from './session/paths';

// The top of the form does not wait for the rest, which is fetched while the design is being opened.
const EquipmentSections = onDemand(async () => (await import('./sections/equipment')).EquipmentSections);
const Particulars = onDemand(async () => (await import('./sections/equipment')).Particulars);

export function preloadForm(): void {
  EquipmentSections.preload();
  Particulars.preload();
  FittingRow.preload();
}

const UnitSections = memo(function UnitSections({ unit, index }: { unit: Unit; index: number }): ReactNode {
  const at = `units.${index}`;
  const { name } = traitsOf(unit);
  return (
    <div role="group" aria-label={name} className="space-y-3">
      {index > 0 && (
        <div className="border-ink flex items-center gap-3 border-b-2 pt-4">
          <h2 className="grow text-2xl tracking-wider uppercase">{name}</h2>
          <Price of={[at]} className="text-sm" />
          <RemoveButton name={`the ${name.toLowerCase()}`} change={removing(at)} />
        </div>
      )}
      <BodySection at={at} unit={unit} />
      <EquipmentSections at={at} unit={unit} />
    </div>
  );
});

function Units(): ReactNode {
  const units = useSelected(({ evaluation }) => evaluation.design.units);
  return units.map((unit, index) => <UnitSections key={index} unit={unit} index={index} />);
}

/** There is nothing to submit: each edit is saved as it is made, and Share takes an illegal design too. */
export const DesignForm = memo(function DesignForm(): ReactNode {
  useForm<Design>(useSession().formOptions);
  return (
    <form
      aria-label="Design"
      onSubmit={(event) => event.preventDefault()}
      className="min-w-0 space-y-3 **:scroll-mt-32 **:scroll-mb-20"
    >
      <Units />
      <Particulars />
    </form>
  );
});
