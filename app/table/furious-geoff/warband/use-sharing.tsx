import { useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { LinkDetails } from '@/app/_components/share/link-details';
import { Notice } from '@/app/_components/ui/notice';
import type { KeptLink } from '@/app/_storage/links';
import { shareWarband } from '@/app/_storage/warbands';
import type { Warband } from '@/lib/games/furious-geoff/warband';

/** Sharing an unchanged warband again shows the same link, so that no copies pile up. */
export function useSharing(save: () => Promise<string>): {
  share(warband: Warband): Promise<void>;
  outcome: ReactNode;
} {
  const [made, setMade] = useState<(KeptLink & { json: string }) | null>(null);
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  const share = async (warband: Warband): Promise<void> => {
    const json = JSON.stringify(warband);
    setProblem(null);
    try {
      if (made?.json !== json) setMade({ ...(await shareWarband(warband, await save())), json });
      setOpen(true);
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    }
  };

  const outcome = (
    <>
      {problem && <Notice tone="error">The warband was not shared. {problem}</Notice>}
      {open && made && (
        <Dialog title="Share" onClose={() => setOpen(false)}>
          <div className="space-y-3">
            <LinkDetails {...made} linksToSource={false} onDeleted={() => setMade(null)} />
          </div>
        </Dialog>
      )}
    </>
  );
  return { share, outcome };
}
