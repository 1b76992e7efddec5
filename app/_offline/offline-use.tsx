'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { startWorker } from './register';

/** It never reloads by itself: someone may be typing, or half-way through a turn. */
export function OfflineUse(): ReactNode {
  const [outdated, setOutdated] = useState(false);
  useEffect(() => startWorker(() => setOutdated(true)), []);
  if (!outdated) return null;
  return (
    <p role="status" className="bg-sunken border-b px-3 py-2 text-sm sm:px-6 print:hidden">
      Scrutineer has been updated.{' '}
      <button type="button" className="link font-semibold" onClick={() => location.reload()}>
        Reload
      </button>{' '}
      to use the new version. Your saved work stays.
    </p>
  );
}
