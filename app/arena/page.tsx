import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { figuresOf } from '@/lib/stats/figures';
import { stockVehicles } from '@/lib/stock';
import { ArenaLoader } from './arena-loader';

export const metadata: Metadata = {
  title: 'Arena',
  description: 'Fight Car Wars vehicles against each other a thousand times, and see which wins, and why.',
};

export default function ArenaPage(): ReactNode {
  // Read as the page is built, since reading them all in the browser would stall it.
  const stock = stockVehicles().map(({ id, design, rules, division }) => ({
    ...{ id, rules, division },
    design: { ...design, notes: '' },
    cost: figuresOf(design, resolveRuleset({ rules })).cost,
  }));
  return (
    <div className="mx-auto max-w-7xl px-3 py-4 sm:px-6 sm:py-6">
      <div className="mb-3 flex flex-wrap items-baseline gap-x-4 sm:mb-4">
        <h1 className="text-3xl sm:text-4xl">Arena</h1>
        <p className="text-muted text-sm">Which car wins, and why. The duels are fought in your browser.</p>
      </div>
      <noscript>This page fights its duels in your browser, which needs JavaScript.</noscript>
      <ArenaLoader stock={stock} />
    </div>
  );
}
