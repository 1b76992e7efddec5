import { useState, type ReactNode } from 'react';
import { Button, buttonClass } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { QrCode } from '@/app/_components/ui/qr-code';
import { deleteSharedLink } from '@/app/_storage/links';
import type { NewLink } from './create-link';
import { LocalAdvice } from './local-advice';
import { reachOf } from '@/lib/sheet/reach';

export function LinkDetails({
  link,
  keyKept,
  linksToSource,
  onDeleted,
}: NewLink & { onDeleted: () => void }): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const reach = reachOf(link.url);
  const remove = (): void => void deleteSharedLink(link).then(onDeleted, ({ message }: Error) => setProblem(message));
  return (
    <>
      <div className="flex flex-col items-center gap-4 sm:flex-row sm:items-start">
        <div className="w-full min-w-0 space-y-3">
          <input
            readOnly
            aria-label="Link"
            value={link.url}
            onFocus={({ target }) => target.select()}
            className="control w-full"
          />
          <div className="flex flex-wrap gap-2">
            <CopyButton text={link.url} variant="primary">
              Copy link
            </CopyButton>
            <a href={link.url} target="_blank" rel="noreferrer" className={buttonClass()}>
              Open
            </a>
            <Button variant="danger" className="ml-auto" onClick={remove}>
              Delete link
            </Button>
          </div>
          <p className="text-muted text-sm">
            Anyone with the link sees{' '}
            {link.kind ? 'the roster as it is now' : 'the whole design as it is now, with its armor and notes'}
            {linksToSource && ', and can open the original'}. Later edits do not change it.
          </p>
        </div>
        <QrCode text={link.url} />
      </div>
      {problem && <Notice tone="error">The link was not deleted. {problem}</Notice>}
      {!keyKept && (
        <Notice tone="warning">
          This browser cannot store the link’s key, so you can delete the link only from here.
        </Notice>
      )}
      {reach !== 'anyone' && <LocalAdvice reach={reach} link={link} />}
    </>
  );
}
