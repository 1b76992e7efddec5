import type { ReactNode } from 'react';
import type { UnitProps } from '../fields/section';
import { AccessoriesSection } from './accessories';
import { ArmorSection } from './armor';
import { LayoutSection } from './arrangement';
import { CrewSection } from './crew';
import { PowerSection } from './power';
import { WeaponsSection } from './weapons';
import { WheelsSection } from './wheels';

export { Particulars } from './particulars';

const SECTIONS = [
  PowerSection,
  WheelsSection,
  CrewSection,
  WeaponsSection,
  AccessoriesSection,
  ArmorSection,
  LayoutSection,
];

/** All of a unit's form that comes after its body. */
export function EquipmentSections(props: UnitProps): ReactNode {
  return SECTIONS.map((UnitSection, key) => <UnitSection key={key} {...props} />);
}
