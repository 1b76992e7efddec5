import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CREDIT } from '@/lib/games/furious-geoff/reference';
import { Frame } from '../../frame';
import { HOME } from '../addresses';
import { Tracker } from './tracker';

export const metadata: Metadata = { title: 'Game tracker', description: 'Track a game of Furious Geoff.' };

export default function GamePage(): ReactNode {
  return (
    <Frame title="Game tracker" back={HOME} credit={CREDIT}>
      <Tracker />
    </Frame>
  );
}
