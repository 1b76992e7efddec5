'use client';

import { useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { Button } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { StatBlock } from '@/app/_components/vehicle/stat-block';
import { HAS_SERVER, withoutServer } from '@/app/_offline/edition';
import { createSharedLink } from '@/app/_storage/links';
import { displayName, withoutShelf } from '@/lib/design/queries';
import type { InputVehicle } from '@/lib/notation/input';
import { writeBbcode, writeMarkdown, writeStatBlock } from '@/lib/notation/write';
import type { Evaluation } from '@/lib/report/evaluate';
import { sheetInspector } from './inspect-sheet';
import { LinkManager } from './link-manager';
import { LinkOffer } from './link-offer';
import { Pictures } from './pictures';
import { SelfContainedLink } from './self-contained-link';
import { SourceChoice } from './source-choice';
import { useLinks } from './use-links';

const Preview = dialogOnDemand(async () => (await import('./preview')).Preview);

interface ShareDialogProps {
  /** Any well-formed design, legal or not. */
  evaluation: Evaluation;
  /** The saved design that holds the links. */
  designId: string | null;
  /** For a vehicle read from text: what its sheet will keep, and the text from which the server reads the same. */
  reading?: { own: InputVehicle; sent: string | null };
  /** What the design was copied from: a sheet's id, or a self-contained link's fragment. */
  source?: string;
  /** Called when a link is asked for. */
  onLink?: () => void;
  onClose: () => void;
}

function AsText({ evaluation }: { evaluation: Evaluation }): ReactNode {
  return (
    <div className="border-t pt-3">
      <h3 className="caption mb-1">As text</h3>
      <StatBlock text={writeStatBlock(evaluation)} markdown={writeMarkdown(evaluation)}>
        <CopyButton text={writeBbcode(evaluation)} size="sm">
          Copy as BBCode
        </CopyButton>
      </StatBlock>
    </div>
  );
}

export function ShareDialog({ evaluation, designId, reading, source, onLink, onClose }: ShareDialogProps): ReactNode {
  const { design, ruleset } = evaluation;
  const name = displayName(design);
  const [previewing, setPreviewing] = useState(false);
  const links = useLinks({
    owns: (link) => !link.kind && link.designId === designId && (designId !== null || link.name === name),
    inspect: sheetInspector(evaluation, reading?.own.text),
  });
  const make = (original?: string): void => {
    const vehicle = reading?.sent ? { text: reading.sent } : { design: withoutShelf(design) };
    const body = { ...vehicle, rules: ruleset.rules, division: ruleset.division, source: original };
    onLink?.();
    links.make(() => createSharedLink(body, { designId, name }));
  };
  const remarks = (
    <>
      {evaluation.verdict !== 'legal' && (
        <Notice tone="info">
          This design is {evaluation.legal ? 'incomplete' : `not legal under ${ruleset.label}`}, and its sheet is
          stamped so.
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 empty:hidden">
        {HAS_SERVER && (
          <Button size="sm" onClick={() => setPreviewing(true)} onPointerEnter={Preview.preload}>
            See what a reader will see
          </Button>
        )}
        {reading?.own.text && (
          <p className="text-muted grow basis-64 text-sm">
            Addresses, and all that was set aside, are left out.
            {design.doubts && (
              <strong className="text-ink font-semibold"> What was not understood is shown, word for word.</strong>
            )}
          </p>
        )}
      </div>
    </>
  );

  return (
    <Dialog title="Share" onClose={onClose}>
      <div className="space-y-4">
        {HAS_SERVER && (
          <LinkManager
            links={links}
            remarks={remarks}
            // With no saved design, a link of the same name to something else may be another player's vehicle.
            lists={({ changes }) => designId !== null || !changes?.length}
            advice="Your design is still here, and everything below works without the server."
          >
            {source ? (
              <SourceChoice source={source} onChoose={make} />
            ) : (
              <LinkOffer onMake={() => make()}>
                Anyone with the link will see the whole design, with its armor and notes. You can delete it later.
              </LinkOffer>
            )}
          </LinkManager>
        )}
        {previewing && <Preview evaluation={evaluation} own={reading?.own} onClose={() => setPreviewing(false)} />}
        <SelfContainedLink evaluation={evaluation} base={links.current?.link.url ?? location.href} />
        {!HAS_SERVER && (
          <>
            {remarks}
            <p className="text-muted text-sm">{withoutServer('Short links need')}</p>
          </>
        )}
        <Pictures evaluation={evaluation} />
        <AsText evaluation={evaluation} />
      </div>
    </Dialog>
  );
}
