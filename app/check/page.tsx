import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CheckerLoader } from './checker-loader';

export const metadata: Metadata = {
  title: 'Check a stat block',
  description: 'Paste a Car Wars stat block, and see whether it is legal and whether its printed totals are true.',
};

export default function CheckPage(): ReactNode {
  return (
    <div className="mx-auto max-w-7xl px-3 py-4 sm:px-6 sm:py-6">
      <h1 className="mb-3 text-3xl sm:mb-4 sm:text-4xl">Check a stat block</h1>
      <noscript>This page checks vehicles in your browser, which needs JavaScript.</noscript>
      <CheckerLoader />
    </div>
  );
}
