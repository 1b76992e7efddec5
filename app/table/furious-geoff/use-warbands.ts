import { useEffect, useState } from 'react';
import { listWarbands } from '@/app/_storage/warbands';
import type { SavedWarband } from '@/lib/garage/saved-warband';

/** The garage's warbands, or null while they are being read. */
export function useWarbands(): { saved: SavedWarband[]; problem?: string } | null {
  const [found, setFound] = useState<ReturnType<typeof useWarbands>>(null);
  useEffect(() => {
    const read = (): void =>
      void listWarbands().then(
        (saved) => setFound({ saved }),
        ({ message }: Error) => setFound({ saved: [], problem: message }),
      );
    read();
    // Back may return to this page as it was left.
    window.addEventListener('pageshow', read);
    return () => window.removeEventListener('pageshow', read);
  }, []);
  return found;
}
