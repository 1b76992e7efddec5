import { memo, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { traitsOf } from '@/lib/design/queries';
import type { Unit } from '@/lib/design/schema';
import { Price } from '../fields/price';
import { RemoveButton } from '../fields/row';
import { useSelected } from '../session/context';
import { removing } from '../session/paths';
import { AccessoriesSection } from './accessories';
import { ArmorSection } from './armor';
import { LayoutSection } from './arrangement';
import { BodySection } from './body';
import { CrewSection } from './crew';
import { Particulars } from './particulars';
import { PowerSection } from './power';
import { SectionIndex } from './section-index';
import { WeaponsSection } from './weapons';
import { WheelsSection } from './wheels';

const Shelf = onDemand(async () => (await import('./shelf')).Shelf);

const SECTIONS = [
  PowerSection,
  WheelsSection,
  CrewSection,
  WeaponsSection,
  AccessoriesSection,
  ArmorSection,
  LayoutSection,
];

const UnitSections = memo(function UnitSections({ unit, index }: { unit: Unit; index: number }): ReactNode {
  const at = `units.${index}`;
  const { name } = traitsOf(unit);
  const shelf = useSelected(({ evaluation }) => evaluation.design.shelf);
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
      {index === 0 && shelf && <Shelf shelf={shelf} />}
      {SECTIONS.map((UnitSection, key) => (
        <UnitSection key={key} at={at} unit={unit} />
      ))}
    </div>
  );
});

export function Sections(): ReactNode {
  const units = useSelected(({ evaluation }) => evaluation.design.units);
  return (
    <>
      {units.map((unit, index) => (
        <UnitSections key={index} unit={unit} index={index} />
      ))}
      <Particulars />
      <SectionIndex />
    </>
  );
}
