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
    <Frame title="Equipment" lead={LEAD} other={{ href: '/rules', name: 'Rules and rulings' }}>
      <Catalog tables={EQUIPMENT_TABLES} />
    </Frame>
  );
}
