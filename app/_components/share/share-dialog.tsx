'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button, buttonClass } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { QrCode } from '@/app/_components/ui/qr-code';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import { deleteSharedLink } from '@/app/_storage/links';
import { writeMarkdown, writeStatBlock } from '@/lib/notation/write';
import type { Evaluation } from '@/lib/report/evaluate';
import { forgetLink, linkFor, type NewLink } from './create-link';
import { LocalAdvice } from './local-advice';
import { reachOf } from './reach';

type Progress = { step: 'saving' | 'deleted' } | { step: 'failed'; problem: string } | ({ step: 'shared' } & NewLink);

interface ShareDialogProps {
  /** Any well-formed design, legal or not. */
  evaluation: Evaluation;
  /** The saved design to list the link under. */
  designId: string | null;
  onClose: () => void;
}

function LinkDetails({ link, keyKept, onDeleted }: NewLink & { onDeleted: () => void }): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const reach = reachOf(link.url);
  const remove = (): void =>
    void deleteSharedLink(link.id, link.deleteKey).then(onDeleted, ({ message }: Error) => setProblem(message));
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
          <p className="text-muted text-sm">The link shows the design as it is now. Later edits do not change it.</p>
        </div>
        <QrCode text={link.url} />
      </div>
      {problem && <Notice tone="error">The link was not deleted. {problem}</Notice>}
      {!keyKept && (
        <Notice tone="warning">
          This browser cannot store the link’s key, so you can delete the link only from here.
        </Notice>
      )}
      {reach !== 'anyone' && <LocalAdvice reach={reach} url={link.url} />}
    </>
  );
}

export function ShareDialog({ evaluation, designId, onClose }: ShareDialogProps): ReactNode {
  const [progress, setProgress] = useState<Progress>({ step: 'saving' });
  const saving = progress.step === 'saving';
  useEffect(() => {
    if (!saving) return;
    linkFor(evaluation, designId).then(
      (link) => setProgress({ step: 'shared', ...link }),
      ({ message }: Error) => setProgress({ step: 'failed', problem: message }),
    );
  }, [saving, evaluation, designId]);
  const share = (): void => setProgress({ step: 'saving' });
  const onDeleted = (): void => {
    forgetLink(evaluation);
    setProgress({ step: 'deleted' });
  };

  return (
    <Dialog title="Share" onClose={onClose}>
      <div className="space-y-4">
        {saving && <Notice tone="info">Making the link…</Notice>}
        {progress.step === 'shared' && <LinkDetails {...progress} onDeleted={onDeleted} />}
        {progress.step === 'failed' && (
          <>
            <Notice tone="error">No link was made. {progress.problem} Your design is still here, unchanged.</Notice>
            <Button onClick={share}>Try again</Button>
          </>
        )}
        {progress.step === 'deleted' && (
          <>
            <Notice tone="info">The link is deleted, and opens nothing now. Your design is still here.</Notice>
            <Button onClick={share}>Make a new link</Button>
          </>
        )}
        {!evaluation.legal && (
          <Notice tone="info">
            This design is not legal under {evaluation.ruleset.label}, and its sheet is stamped so.
          </Notice>
        )}
        <div>
          <h3 className="caption mb-1">As text</h3>
          <StatBlock text={writeStatBlock(evaluation)} markdown={writeMarkdown(evaluation)} />
        </div>
      </div>
    </Dialog>
  );
}
