'use client';

import Link from 'next/link';
import { useEffect, useState, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { Notice } from '@/app/_components/ui/notice';
import { notDownloaded } from '@/app/_offline/not-downloaded';
import type { SavedDesign } from '@/app/_storage/designs';

const MOST_SHOWN = 6;

// The engine comes with these, so the page does not wait for them.
const DesignCards = onDemand(async () => (await import('./design-card')).DesignCards);
const storage = (): Promise<typeof import('@/app/_storage/designs')> =>
  import('@/app/_storage/designs').catch(notDownloaded);

/** This browser's latest designs. Someone with none sees nothing, not an empty list. */
export function RecentDesigns(): ReactNode {
  const [designs, setDesigns] = useState<SavedDesign[]>([]);
  const [problem, setProblem] = useState('');
  useEffect(() => {
    storage()
      .then(({ listDesigns }) => listDesigns())
      .then((saved) => setDesigns(saved.designs.slice(0, MOST_SHOWN)))
      .catch((error: Error) => setProblem(error.message));
  }, []);

  if (problem) return <Notice tone="warning">Your saved designs cannot be listed. {problem}</Notice>;
  if (designs.length === 0) return null;
  return (
    <section aria-labelledby="recent-designs">
      <div className="border-ink flex flex-wrap items-baseline justify-between gap-x-6 border-b pb-2">
        <h2 id="recent-designs" className="text-2xl tracking-wider uppercase">
          Your recent designs
        </h2>
        <Link href="/garage" prefetch={false} className="link text-sm">
          See them all, and back them up, in the garage
        </Link>
      </div>
      <div className="mt-4">
        <DesignCards designs={designs} />
      </div>
    </section>
  );
}
