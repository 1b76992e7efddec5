import type { ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { LinkInput } from '@/app/_components/ui/link-input';
import { Notice } from '@/app/_components/ui/notice';
import { QrCode } from '@/app/_components/ui/qr-code';
import { useAction } from '@/app/_components/ui/use-action';
import { changeSecret, eraseCopy, leave, startCopy } from '@/app/_storage/sync/actions';
import { useMembership, type Membership } from '@/app/_storage/sync/membership';
import { useProgress } from '@/app/_storage/sync/rounds';
import { LARGEST_COPY_MB } from '@/lib/garage/sync/limits';
import { linkWith } from '@/lib/garage/sync/secret';
import { reachOf } from '@/lib/sheet/reach';
import { Confirmed } from './confirmed';
import { Problem } from './copy-status';

const REACH = {
  computer: (
    <>
      This link opens only on this computer. For a phone, run{' '}
      <code className="inline-block">scrutineer serve --host 0.0.0.0</code> and open this again.
    </>
  ),
  network: 'This link opens only on devices on your network.',
} as const;

function Offer(): ReactNode {
  const { busy, run, failure } = useAction();
  return (
    <>
      <p>
        You get a secret link. Any browser that opens it has the same designs, warbands, links and event keys, and gets
        them back if its storage is erased. There is no account.
      </p>
      <p className="text-muted">
        The garage is encrypted before it leaves this browser, so the server sees neither the secret nor the contents.
        It may be up to {LARGEST_COPY_MB} MB compressed, which is thousands of designs. Games in progress stay where
        they are.
      </p>
      <Button variant="primary" disabled={busy} onClick={() => run(startCopy)}>
        Make my secret link
      </Button>
      {failure}
    </>
  );
}

function SecretLink({ link }: { link: string }): ReactNode {
  const reach = reachOf(link);
  return (
    <>
      <div className="flex flex-col items-center gap-4 sm:flex-row sm:items-start">
        <div className="w-full min-w-0 space-y-3">
          <LinkInput aria-label="Secret link" value={link} className="w-full" />
          <CopyButton text={link} variant="primary">
            Copy link
          </CopyButton>
          <p>
            <strong className="font-semibold">Keep this link in your notes or password manager.</strong> A browser that
            erases your garage forgets the link too, and nobody can recover it. Anyone who has it can read and change
            everything, event keys included.
          </p>
        </div>
        <QrCode text={link} className="size-40" />
      </div>
      {reach !== 'anyone' && <Notice tone="warning">{REACH[reach]}</Notice>}
    </>
  );
}

function Kept({ membership, onClose }: { membership: Membership; onClose: () => void }): ReactNode {
  const { secret, page, retiring = [] } = membership;
  const { waiting, problem } = useProgress();
  return (
    <>
      {page ? <SecretLink link={linkWith(page, secret)} /> : <p>The link appears once the server has the garage.</p>}
      <Problem />
      {retiring.length > 0 && problem && <Notice tone="warning">The old link may work until that succeeds.</Notice>}
      <div className="flex flex-wrap gap-2 border-t pt-3">
        <Confirmed label="Leave on this device" confirm="Leave" act={() => leave().then(onClose)}>
          This browser keeps what it has, and forgets the link. The server’s copy and other devices go on.
          {waiting && ' The latest changes here may not have reached the server.'}
        </Confirmed>
        <Confirmed label="Change the secret" confirm="Make a new link" act={changeSecret}>
          The old link stops working. Other devices keep what they have, and catch up when they open the new link. Keys
          to links and events stay the same.
        </Confirmed>
        <Confirmed label="Erase the server’s copy" confirm="Erase" act={() => eraseCopy().then(onClose)}>
          The link stops working for good, and nothing deleted can be put back. Each device keeps what it has.
        </Confirmed>
      </div>
    </>
  );
}

export function CopyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const membership = useMembership();
  return (
    <Dialog title="Your garage on this server" onClose={onClose}>
      <div className="space-y-3 text-sm">
        {membership && !membership.ended ? <Kept membership={membership} onClose={onClose} /> : <Offer />}
      </div>
    </Dialog>
  );
}
