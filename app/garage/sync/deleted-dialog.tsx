import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { forgetAllDeleted, listDeleted, putBack, type Deleted } from '@/app/_storage/sync/actions';
import { syncNow } from '@/app/_storage/sync/rounds';
import { nameIn, SHELVES } from '@/lib/garage/shelves';
import { keyOf } from '@/lib/garage/sync/copy';
import { DAYS_TO_UNDO } from '@/lib/garage/sync/limits';
import { capitalized } from '@/lib/stats/words';
import { day } from '../day';
import { Confirmed } from './confirmed';

export function DeletedDialog({ savedAt, onClose }: { savedAt?: number; onClose: () => void }): ReactNode {
  const [{ deleted, problem }, setRead] = useState<{ deleted?: Deleted[]; problem?: string }>({});
  const { busy, run, failure } = useAction();
  useEffect(() => void syncNow(), []);
  useEffect(() => {
    listDeleted().then(
      (list) => setRead({ deleted: list }),
      ({ message }: Error) => setRead({ problem: message }),
    );
  }, [savedAt, busy]);

  return (
    <Dialog title="Recently deleted" onClose={onClose}>
      <div className="space-y-3 text-sm">
        <p className="text-muted">
          What is deleted on any device can be put back for {DAYS_TO_UNDO} days, as it was last saved on the server.
        </p>
        {deleted?.length === 0 && <p>There is nothing to put back.</p>}
        {!!deleted?.length && (
          <>
            <ul className="divide-y border-y">
              {deleted.map((item) => {
                const name = nameIn(item.record) ?? 'Unnamed';
                return (
                  <li key={keyOf(item)} className="flex items-center justify-between gap-3 py-2">
                    <p className="min-w-0 wrap-anywhere">
                      <span className="block font-medium">{name}</span>
                      <span className="text-muted">
                        {capitalized(SHELVES[item.shelf].noun)}, deleted {day(item.deletedAt)}
                      </span>
                    </p>
                    <Button
                      size="sm"
                      className="shrink-0"
                      aria-label={`Put back ${name}`}
                      disabled={busy}
                      onClick={() => run(() => putBack(item))}
                    >
                      Put back
                    </Button>
                  </li>
                );
              })}
            </ul>
            <Confirmed label="Forget these" confirm="Forget for good" act={forgetAllDeleted}>
              This frees their space in the server’s copy. No device can then put them back.
            </Confirmed>
          </>
        )}
        {problem && <Notice tone="error">{problem}</Notice>}
        {failure}
      </div>
    </Dialog>
  );
}
