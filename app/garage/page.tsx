import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Garage } from './garage';

export const metadata: Metadata = {
  title: 'Garage',
  description: 'The Car Wars designs saved in this browser: search, compare and back them up.',
};

export default function GaragePage(): ReactNode {
  return (
    <div className="mx-auto max-w-7xl px-3 py-4 sm:px-6 sm:py-6">
      <Garage />
      <noscript>The garage is kept in your browser, which needs JavaScript to open it.</noscript>
    </div>
  );
}
