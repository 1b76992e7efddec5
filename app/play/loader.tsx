'use client';

import type { ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import type { OpenerProps } from './opener';

const Opener = onDemand(async () => (await import('./opener')).Opener);

export function PlayLoader(props: OpenerProps): ReactNode {
  return (
    <>
      <noscript>
        <p className="p-6">The live sheet needs JavaScript.</p>
      </noscript>
      <Opener {...props} />
    </>
  );
}
