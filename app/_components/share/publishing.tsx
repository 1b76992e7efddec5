import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { fetchStanding, publishLink, withdrawLink } from '@/app/_storage/library';
import type { SharedLink } from '@/lib/garage/shared-link';
import type { LibraryStanding } from '@/lib/server/library/schemas';
import { PublishForm, Reachable } from './publish-form';

interface PublishingProps {
  link: SharedLink;
  /** Called once the link has been published or withdrawn. */
  onChange?: () => void;
  className?: string;
}

function Summary({ standing }: { standing: LibraryStanding }): ReactNode {
  const { listing, obstacle } = standing;
  if (!listing) return <p className="text-muted">Not in the library. {obstacle?.message}</p>;
  if (obstacle) return <p>You published this, but it is not shown now. {obstacle.message}</p>;
  return (
    <div className="space-y-1">
      <p>
        <strong className="font-semibold">
          In the{' '}
          <a href="/library?from=published" target="_blank" rel="noreferrer" className="link">
            library
          </a>
          , for anyone to find.
        </strong>{' '}
        {listing.advice && <q dir="auto">{listing.advice}</q>}
      </p>
      {standing.reachable.length > 0 && <Reachable standing={standing} />}
    </div>
  );
}

/** For the holder of a sheet's key: puts it in the library, or takes it out. */
export function Publishing({ link, onChange, className = '' }: PublishingProps): ReactNode {
  const [standing, setStanding] = useState<LibraryStanding | 'asking' | 'unknown'>('asking');
  const [writing, setWriting] = useState(false);
  const { run, busy, failure } = useAction();
  const ask = (): Promise<void> => fetchStanding(link).then(setStanding, () => setStanding('unknown'));
  const onOpen = useEffectEvent(ask);
  useEffect(() => void onOpen(), []);

  // It asks again first, so that the warning names the versions that are linked now.
  const open = (): void =>
    run(async () => {
      const now = await fetchStanding(link);
      setStanding(now);
      setWriting(!now.obstacle);
    });
  const change = (send: () => Promise<void>, doubt: string): void =>
    run(async () => {
      await send().catch(({ message, status }: Error & { status?: number }) => {
        throw new Error(status ? message : `${message} ${doubt} It is safe to try again.`);
      });
      await ask();
      setWriting(false);
      onChange?.();
    });
  const publish = (advice: string): void => change(() => publishLink(link, advice), 'It may have been published.');
  const withdraw = (): void => change(() => withdrawLink(link), 'It may still be in the library.');
  const cancel = (): void =>
    run(async () => {
      setWriting(false);
      await ask();
    });

  return (
    <section aria-label="Library" className={`space-y-2 text-sm wrap-anywhere print:hidden ${className}`}>
      {standing === 'asking' ? (
        <p className="text-muted flex min-h-8 items-center">Asking whether it is in the library…</p>
      ) : standing === 'unknown' ? (
        <Notice tone="info">
          The server did not say whether this is in the library.{' '}
          <button type="button" className="link" onClick={() => run(ask)}>
            Ask again
          </button>
        </Notice>
      ) : writing ? (
        <PublishForm standing={standing} busy={busy} onPublish={publish} onCancel={cancel} />
      ) : (
        <div className="flex flex-wrap items-center gap-2">
          <div aria-live="polite" className="min-w-0 grow basis-56">
            <Summary standing={standing} />
          </div>
          {!standing.obstacle && (
            <Button size="sm" aria-busy={busy} onClick={open}>
              {standing.listing ? 'Change the advice' : 'Publish in the library…'}
            </Button>
          )}
          {standing.listing && (
            <Button size="sm" aria-busy={busy} onClick={withdraw}>
              Withdraw
            </Button>
          )}
        </div>
      )}
      {failure}
    </section>
  );
}
