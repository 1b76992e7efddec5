import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { lastBackup } from '@/app/_storage/last-backup';
import { isNearlyFull, requestPersistence } from '@/app/_storage/persistence';
import { useMembership } from '@/app/_storage/sync/membership';
import { changedSince, countsOf } from '@/lib/garage/restore';
import type { Holdings } from '@/lib/garage/shelves';
import { day } from './day';

/** Says how safe the garage is, and asks for a backup while any of it is in none and the server has no copy. */
export function Reminder({ holdings }: { holdings: Holdings }): ReactNode {
  const [persistent, setPersistent] = useState(false);
  const [nearlyFull, setNearlyFull] = useState(false);
  useEffect(() => void requestPersistence().then(setPersistent), []);
  useEffect(() => void isNearlyFull().then(setNearlyFull), [holdings]);
  const membership = useMembership();
  const hasCopy = !!membership?.savedAt && !membership.ended;
  const backedUp = lastBackup();
  const changed = countsOf(changedSince(holdings, backedUp));
  const risk = persistent
    ? 'This browser has agreed to keep your garage, but clearing its site data would still erase it.'
    : 'Your garage is kept only in this browser, which may erase it without asking: Safari does after seven days without a visit here, and others when the disk runs low.';

  return (
    <>
      {nearlyFull && (
        <Notice tone="error">This browser’s storage is nearly full. Export the garage, then free some space.</Notice>
      )}
      {hasCopy ? null : backedUp > 0 && !changed ? (
        <p className="text-muted text-sm">
          Backed up on {day(backedUp)}. {risk}
        </p>
      ) : (
        <Notice tone="warning">
          <strong className="font-semibold">
            {backedUp > 0 ? `New or changed since your backup of ${day(backedUp)}: ${changed}.` : 'No backup yet.'}
          </strong>{' '}
          {risk} Export saves it all as one file.
        </Notice>
      )}
    </>
  );
}
