import type { Metadata } from 'next';
import Link from 'next/link';
import { Suspense, type ReactNode } from 'react';
import { stockCards } from '@/lib/library/stock-cards';
import { Library } from './library';

export const metadata: Metadata = {
  title: 'Library',
  description: 'Legal Car Wars vehicles to learn from: our stock, and what their designers have published.',
};

export default function LibraryPage(): ReactNode {
  return (
    <div className="mx-auto min-h-[80dvh] max-w-7xl space-y-4 px-3 py-4 sm:px-6 sm:py-6">
      <div>
        <h1 className="text-4xl">Library</h1>
        <p className="text-muted mt-1 max-w-3xl text-sm normal-nums">
          Vehicles to learn from, each legal under the rules on its stamp.
        </p>
      </div>
      <Suspense>
        <Library stock={stockCards()} />
      </Suspense>
      <noscript>
        Searching needs JavaScript. The{' '}
        <Link href="/#stock" prefetch={false} className="link">
          stock vehicles
        </Link>{' '}
        can be read without it.
      </noscript>
    </div>
  );
}
