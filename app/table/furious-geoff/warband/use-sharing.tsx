import { useState, type ReactNode } from 'react';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import type { Warband } from '@/lib/games/furious-geoff/warband';

const ShareWarband = dialogOnDemand(async () => (await import('./share-warband')).ShareWarband);

export function useSharing(
  id: string,
  save: () => Promise<string>,
): { share(warband: Warband): void; outcome: ReactNode } {
  const [warband, setWarband] = useState<Warband | null>(null);
  return {
    share: (shared) => setWarband(shared),
    outcome: warband && <ShareWarband {...{ warband, id, save }} onClose={() => setWarband(null)} />,
  };
}
