'use client';

import { useSyncExternalStore, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';

const LinkedSheet = onDemand(async () => (await import('./linked-sheet')).LinkedSheet);

function watchFragment(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function LinkOpener(): ReactNode {
  const fragment = useSyncExternalStore(
    watchFragment,
    () => location.hash,
    () => null,
  );
  return (
    <div>
      <p role="status" className="text-muted mx-auto hidden min-h-96 max-w-6xl p-6 text-sm only:block">
        Opening…
      </p>
      {fragment !== null && <LinkedSheet key={fragment} fragment={fragment} />}
    </div>
  );
}
