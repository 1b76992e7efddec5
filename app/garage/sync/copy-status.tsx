import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { leave } from '@/app/_storage/sync/actions';
import type { Membership } from '@/app/_storage/sync/membership';
import { syncNow, useProgress } from '@/app/_storage/sync/rounds';
import { clockTime, day } from '../day';
import { DeletedDialog } from './deleted-dialog';

export function Problem(): ReactNode {
  const { problem } = useProgress();
  const { busy, run } = useAction();
  return (
    problem && (
      <Notice tone={problem.passing ? 'warning' : 'error'}>
        {problem.message} Your work is still in this browser{problem.passing && ', which will keep trying'}.{' '}
        <button type="button" className="link font-semibold" disabled={busy} onClick={() => run(syncNow)}>
          Try now
        </button>
      </Notice>
    )
  );
}

function Ended(): ReactNode {
  const { run, failure } = useAction();
  return (
    <>
      <Notice tone="warning">
        <strong className="font-semibold">The server’s copy was erased, or its secret was changed.</strong> This browser
        keeps what it has. If there is a new link, open it here to catch up.{' '}
        <button type="button" className="link font-semibold" onClick={() => run(leave)}>
          Go on without a copy
        </button>
      </Notice>
      {failure}
    </>
  );
}

export function CopyStatus({ membership, onManage }: { membership: Membership; onManage: () => void }): ReactNode {
  const { waiting, problem } = useProgress();
  const [showsDeleted, setShowsDeleted] = useState(false);
  const { savedAt, ended } = membership;
  if (ended) return <Ended />;
  return (
    <>
      <div className="bg-panel flex flex-wrap items-center gap-2 rounded-sm border px-3 py-2 text-sm">
        <p className="mr-auto">
          <strong className="font-semibold">
            {problem ? 'Not up to date on this server.' : waiting ? 'Saving on this server…' : 'Saved on this server.'}
          </strong>{' '}
          {savedAt && (
            <span className="text-muted">
              Last saved {day(savedAt)} at {clockTime(savedAt)}.
            </span>
          )}
        </p>
        <div className="flex flex-wrap gap-2">
          <Button size="sm" onClick={onManage}>
            Secret link
          </Button>
          <Button size="sm" onClick={() => setShowsDeleted(true)}>
            Recently deleted
          </Button>
        </div>
      </div>
      <Problem />
      {showsDeleted && <DeletedDialog savedAt={savedAt} onClose={() => setShowsDeleted(false)} />}
    </>
  );
}
