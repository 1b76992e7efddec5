import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { LocalAdvice } from '@/app/_components/share/local-advice';
import { reachOf } from '@/app/_components/share/reach';
import { Button, buttonClass } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { QrCode } from '@/app/_components/ui/qr-code';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import { callApi } from '@/app/_storage/api';
import { findLink, saveLink, type SharedLink } from '@/app/_storage/links';
import type { CheckedVehicle } from './vehicle-result';

interface Shared {
  readonly id: string;
  readonly url: string;
  readonly keyKept: boolean;
}

const made = new WeakMap<object, Promise<Shared>>();

/** It sends the text and not the design, so that the sheet keeps what was unread. */
async function createLink({ vehicle: { text, design }, report, ruleset }: CheckedVehicle): Promise<Shared> {
  const { rules, division } = ruleset;
  const response = await callApi('sheets', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...(text === null ? { design } : { text }), rules, division }),
  });
  const { id, url, deleteKey }: SharedLink = await response.json();
  const keyKept = await saveLink({ id, url, deleteKey, designId: null, name: report.name, createdAt: Date.now() }).then(
    () => true,
    () => false,
  );
  return { id, url, keyKept };
}

/** An unchanged vehicle keeps its link, unless that has been deleted since. */
function linkFor(checked: CheckedVehicle): Promise<Shared> {
  const create = (): Promise<Shared> => createLink(checked);
  const reuse = async (old: Shared): Promise<Shared> => (!old.keyKept || (await findLink(old.id)) ? old : create());
  const link = made.get(checked.report)?.then(reuse, create) ?? create();
  made.set(checked.report, link);
  return link;
}

function LinkDetails({ url, keyKept }: Shared): ReactNode {
  const reach = reachOf(url);
  return (
    <>
      <div className="flex flex-col items-center gap-4 sm:flex-row sm:items-start">
        <div className="w-full min-w-0 space-y-3">
          <input
            readOnly
            aria-label="Link"
            value={url}
            onFocus={({ target }) => target.select()}
            className="control w-full"
          />
          <div className="flex flex-wrap gap-2">
            <CopyButton text={url} variant="primary">
              Copy link
            </CopyButton>
            <a href={url} target="_blank" rel="noreferrer" className={buttonClass()}>
              Open
            </a>
          </div>
          <p className="text-muted text-sm">
            The sheet holds this vehicle’s text and its verdict.{' '}
            {keyKept ? 'To delete it, open it in this browser.' : 'This browser cannot store the key that deletes it.'}
          </p>
        </div>
        <QrCode text={url} />
      </div>
      {reach !== 'anyone' && <LocalAdvice reach={reach} url={url} />}
    </>
  );
}

export function ShareVehicle({
  vehicle,
  report,
  ruleset,
  onClose,
}: CheckedVehicle & { onClose: () => void }): ReactNode {
  const [outcome, setOutcome] = useState<Shared | Error | null>(null);
  useEffect(() => {
    if (!outcome) linkFor({ vehicle, report, ruleset }).then(setOutcome, setOutcome);
  }, [outcome, vehicle, report, ruleset]);

  return (
    <Dialog title="Share" onClose={onClose}>
      <div className="space-y-4">
        {!outcome && <Notice tone="info">Making the link…</Notice>}
        {outcome instanceof Error ? (
          <>
            <Notice tone="error">No link was made. {outcome.message} Your text is still here.</Notice>
            <Button onClick={() => setOutcome(null)}>Try again</Button>
          </>
        ) : (
          outcome && <LinkDetails {...outcome} />
        )}
        <div>
          <h3 className="caption mb-1">As text</h3>
          <StatBlock text={(report.unread.length > 0 && vehicle.text) || report.statBlock} />
        </div>
      </div>
    </Dialog>
  );
}
