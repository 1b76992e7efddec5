import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { BuilderLoader } from './builder-loader';
import { Opening } from './opening';

export const metadata: Metadata = { title: 'Design a vehicle' };

export default function DesignPage(): ReactNode {
  return (
    <div className="mx-auto max-w-360 px-3 sm:px-6">
      <h1 className="sr-only">Design a vehicle</h1>
      <Suspense fallback={<Opening />}>
        <BuilderLoader />
      </Suspense>
    </div>
  );
}
