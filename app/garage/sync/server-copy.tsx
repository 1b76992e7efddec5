import { useEffect, useState, type ReactNode } from 'react';
import { dialogOnDemand, onDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import { useMembership } from '@/app/_storage/sync/membership';
import type { Holdings } from '@/lib/garage/shelves';

const CopyStatus = onDemand(async () => (await import('./copy-status')).CopyStatus);
const CopyDialog = dialogOnDemand(async () => (await import('./copy-dialog')).CopyDialog);
const JoinDialog = dialogOnDemand(async () => (await import('./join-dialog')).JoinDialog);

type Open = { dialog: 'copy' } | { dialog: 'join'; link?: string } | null;

/** All of the garage's page that needs a server. */
export function ServerCopy({ holdings }: { holdings: Holdings }): ReactNode {
  const membership = useMembership();
  const [open, setOpen] = useState<Open>(null);
  useEffect(() => {
    const takeLink = (): void => {
      if (location.hash.startsWith('#secret')) setOpen({ dialog: 'join', link: location.href });
    };
    takeLink();
    addEventListener('hashchange', takeLink);
    return () => removeEventListener('hashchange', takeLink);
  }, []);
  const close = (): void => {
    // The address bar is no place to leave a secret.
    if (location.hash) history.replaceState(null, '', location.pathname + location.search);
    setOpen(null);
  };

  return (
    <section aria-label="Copy on the server" className="space-y-2 print:hidden">
      {membership && <CopyStatus membership={membership} onManage={() => setOpen({ dialog: 'copy' })} />}
      {(!membership || membership.ended) && (
        <div className="flex flex-wrap gap-2">
          <Button size="sm" onClick={() => setOpen({ dialog: 'copy' })}>
            Keep my garage on this server
          </Button>
          <Button size="sm" variant="quiet" onClick={() => setOpen({ dialog: 'join' })}>
            I have a secret link
          </Button>
        </div>
      )}
      {open?.dialog === 'copy' && <CopyDialog onClose={close} />}
      {open?.dialog === 'join' && <JoinDialog key={open.link} link={open.link} holdings={holdings} onClose={close} />}
    </section>
  );
}
