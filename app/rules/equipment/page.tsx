import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { EQUIPMENT_TABLES } from '@/lib/reference/equipment/tables';
import { Frame } from '../frame';
import { Catalog } from './catalog';

const LEAD =
  'Everything that the builder offers. Official figures were read in Car Wars Classic or on the publisher’s site, and corroborated ones agree in two independent sources. Check those from one fan source against your book.';

export const metadata: Metadata = { title: 'Equipment', description: LEAD };

export default function EquipmentPage(): ReactNode {
  return (
    <Frame wide title="Equipment" lead={LEAD} other={{ href: '/rules', name: 'Rules and rulings' }}>
      <Catalog tables={EQUIPMENT_TABLES} />
      <p className="text-muted mt-8 max-w-3xl text-sm normal-nums">
        The fan sources are Combat Garage by Aaron Mulder, CarWarsDesigner by lindmark71, and car-wars-vehicle-designer
        by heusserm. A row’s certainty covers its cost, weight and size; its restrictions and effects often rest on one
        source.
      </p>
    </Frame>
  );
}
