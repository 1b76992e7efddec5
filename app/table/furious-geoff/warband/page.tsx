import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CREDIT } from '@/lib/games/furious-geoff/reference';
import { Frame } from '../../frame';
import { HOME } from '../addresses';
import { WarbandLoader } from './loader';

export const metadata: Metadata = { title: 'Warband', description: 'Build, check and share a Furious Geoff warband.' };

export default function WarbandPage(): ReactNode {
  return (
    <Frame title="Warband" back={HOME} credit={CREDIT}>
      <WarbandLoader />
    </Frame>
  );
}
