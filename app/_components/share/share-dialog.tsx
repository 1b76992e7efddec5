'use client';

import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import { writeMarkdown, writeStatBlock } from '@/lib/notation/write';
import { forgetLink, linkFor, standingLink, type NewLink, type Shareable } from './create-link';
import { LinkDetails } from './link-details';
import { SelfContainedLink } from './self-contained-link';
import { SourceChoice } from './source-choice';
import { VersionOffer } from './version-offer';

type Progress =
  { step: 'saving' | 'asking' | 'deleted' } | { step: 'failed'; problem: string } | ({ step: 'shared' } & NewLink);

function store(shareable: Shareable): Promise<Progress> {
  return linkFor(shareable).then(
    (link) => ({ step: 'shared', ...link }),
    ({ message }: Error) => ({ step: 'failed', problem: message }),
  );
}

/** A copy's link could give away its original, so none is made before the sharer has chosen. */
async function firstStep(shareable: Shareable): Promise<Progress> {
  if (!shareable.source) return store(shareable);
  const link = await standingLink(shareable.evaluation).catch(() => null);
  return link ? { step: 'shared', ...link } : { step: 'asking' };
}

function AsText({ evaluation }: Shareable): ReactNode {
  return (
    <div className="border-t pt-3">
      <h3 className="caption mb-1">As text</h3>
      <StatBlock text={writeStatBlock(evaluation)} markdown={writeMarkdown(evaluation)} />
    </div>
  );
}

export function ShareDialog({ onClose, ...shareable }: Shareable & { onClose: () => void }): ReactNode {
  const { evaluation, source } = shareable;
  const [progress, setProgress] = useState<Progress>({ step: 'saving' });
  const begin = useEffectEvent(() => firstStep(shareable));
  useEffect(() => void begin().then(setProgress), []);
  const share = (linkToSource: boolean): void => {
    setProgress({ step: 'saving' });
    void store({ ...shareable, source: linkToSource ? source : undefined }).then(setProgress);
  };
  const onDeleted = (): void => {
    forgetLink(evaluation);
    setProgress({ step: 'deleted' });
  };
  const unshared = progress.step !== 'saving' && progress.step !== 'shared';

  return (
    <Dialog title="Share" onClose={onClose}>
      <div className="space-y-4">
        {progress.step === 'saving' && <Notice tone="info">Making the link…</Notice>}
        {progress.step === 'shared' && (
          <>
            <LinkDetails {...progress} onDeleted={onDeleted} />
            <VersionOffer link={progress.link} evaluation={evaluation} />
          </>
        )}
        {progress.step === 'failed' && (
          <Notice tone="error">
            No link was made. {progress.problem} Your design is still here, and the self-contained link below works
            without the server.
          </Notice>
        )}
        {progress.step === 'deleted' && (
          <Notice tone="info">The link is deleted, and opens nothing now. Your design is still here.</Notice>
        )}
        {unshared && source && <SourceChoice source={source} onChoose={share} />}
        {unshared && !source && (
          <Button onClick={() => share(false)}>{progress.step === 'failed' ? 'Try again' : 'Make a new link'}</Button>
        )}
        {evaluation.verdict !== 'legal' && (
          <Notice tone="info">
            This design is {evaluation.legal ? 'incomplete' : `not legal under ${evaluation.ruleset.label}`}, and its
            sheet is stamped so.
          </Notice>
        )}
        <SelfContainedLink {...shareable} base={progress.step === 'shared' ? progress.link.url : location.href} />
        <AsText {...shareable} />
      </div>
    </Dialog>
  );
}
