import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Foam } from '@/app/_components/calculators/foam';
import { PitStop } from '@/app/_components/calculators/pit-stop';
import { Ram } from '@/app/_components/calculators/ram';
import { RammingRotors } from '@/app/_components/calculators/ramming-rotors';
import { RoofRiders } from '@/app/_components/calculators/roof-riders';
import { ToHit } from '@/app/_components/calculators/to-hit';
import { Icon } from '@/app/_components/form/icon';
import { addressOf } from '@/app/_offline/edition';
import { Frame, Grid } from './frame';

const LEAD =
  'Calculators for shots, rams and AVRO’s rulings, and aids for three other car-combat games. They all work offline.';
const CREDIT = 'The rulings are by Bruce Lam, Autoduellists of the Vancouver Regional Organization, 2000.';

export const metadata: Metadata = { title: 'Table aids', description: LEAD };

const AIDS = [
  { href: '/play', name: 'Car Wars', job: 'Your games in progress, or a new one' },
  { href: '/table/dark-future', name: 'Dark Future', job: 'Off-road turns, weather and a template' },
  { href: '/table/gaslands', name: 'Gaslands', job: 'Templates, arcs and crew survival' },
  { href: '/table/furious-geoff', name: 'Furious Geoff', job: 'Build a warband and track a game' },
] as const;

export default function TablePage(): ReactNode {
  return (
    <Frame title="Table aids" lead={LEAD} back={null} credit={CREDIT}>
      <nav aria-label="Games" className="grid grid-cols-2 gap-2 md:grid-cols-4 md:gap-4">
        {AIDS.map(({ href, name, job }) => (
          <a key={href} href={addressOf(href)} className="bg-panel hover:border-accent rounded-sm border p-3">
            <span className="font-display flex items-center justify-between text-xl font-semibold">
              {name} <Icon name="right" className="text-accent" />
            </span>
            <span className="text-muted block text-sm normal-nums">{job}</span>
          </a>
        ))}
      </nav>
      <Grid>
        <ToHit keepAs="to-hit" />
        <Ram keepAs="ram" />
        <RoofRiders keepAs="roof-riders" />
        <PitStop keepAs="pit-stop" />
        <Foam keepAs="foam" />
        <RammingRotors keepAs="ramming-rotors" />
      </Grid>
    </Frame>
  );
}
