import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SECTIONS } from '@/lib/reference/sections';
import { Frame } from './frame';
import { Reference } from './reference';

const LEAD =
  'Every rule that Scrutineer checks, AVRO’s rulings and Advanced Maneuvering, in our own words. Where the sources are silent or disagree, what we chose is marked as our reading.';

export const metadata: Metadata = { title: 'Rules', description: LEAD };

export default function RulesPage(): ReactNode {
  return (
    <Frame title="Rules and rulings" lead={LEAD} other={{ href: '/rules/equipment', name: 'Equipment tables' }}>
      <Reference sections={SECTIONS} />
    </Frame>
  );
}
