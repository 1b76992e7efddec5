import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Frame, Grid } from '../frame';
import { Arcs } from './arcs';
import { Survival } from './survival';
import { Templates } from './templates';

const LEAD = 'Trying templates, what the driver can shoot at, and who walks away from a wreck.';
const CREDIT =
  'These are house rules, in our words; our copy does not name their author. Gaslands is by Mike Hutchinson, published by Osprey Games, and this aid is unofficial.';

export const metadata: Metadata = { title: 'Gaslands house rules', description: LEAD };

export default function GaslandsPage(): ReactNode {
  return (
    <Frame title="Gaslands house rules" lead={LEAD} credit={CREDIT}>
      <Grid>
        <Templates />
        <Arcs />
        <Survival />
      </Grid>
    </Frame>
  );
}
