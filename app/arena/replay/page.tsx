import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ReplayOpener } from './replay-opener';

export const metadata: Metadata = {
  title: 'Replay',
  description: 'A simulated Car Wars duel, from above. The vehicles travel inside the link.',
  robots: { index: false },
};

export default function ReplayPage(): ReactNode {
  return (
    <>
      <noscript>This page fights the duel again in your browser, which needs JavaScript.</noscript>
      <ReplayOpener />
    </>
  );
}
