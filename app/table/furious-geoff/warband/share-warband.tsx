import type { ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { warbandInspector } from '@/app/_components/share/inspect-warband';
import { LinkManager } from '@/app/_components/share/link-manager';
import { LinkOffer } from '@/app/_components/share/link-offer';
import { useLinks } from '@/app/_components/share/use-links';
import { shareWarband } from '@/app/_storage/warbands';
import type { Warband } from '@/lib/games/furious-geoff/warband';

interface ShareWarbandProps {
  warband: Warband;
  /** Its id in the garage. */
  id: string;
  /** Puts it in the garage, which holds its links, and gives its id. */
  save: () => Promise<string>;
  onClose: () => void;
}

export function ShareWarband({ warband, id, save, onClose }: ShareWarbandProps): ReactNode {
  const links = useLinks({
    owns: ({ kind, designId }) => kind === 'warband' && designId === id,
    inspect: warbandInspector(warband),
  });
  return (
    <Dialog title="Share" onClose={onClose}>
      <div className="space-y-4">
        <LinkManager links={links}>
          <LinkOffer onMake={() => links.make(async () => shareWarband(warband, await save()))}>
            Anyone with the link will see the whole roster. You can delete it later.
          </LinkOffer>
        </LinkManager>
      </div>
    </Dialog>
  );
}
