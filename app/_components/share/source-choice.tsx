import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { standingOf, type LinkAbsence } from '@/app/_storage/links';
import { isFragment, linkPath } from '@/lib/design/link';
import { LinkOffer } from './link-offer';

const ALONE: Readonly<Record<LinkAbsence, string>> = {
  deleted: 'has since been deleted',
  unknown: 'is not on this server',
  unchecked: 'cannot be reached just now',
};

interface SourceChoiceProps {
  source: string;
  /** Given the source to link to, if any. */
  onChoose: (source?: string) => void;
}

/** A copy's link could give away its original, so the sharer chooses. */
export function SourceChoice({ source, onChoose }: SourceChoiceProps): ReactNode {
  const [standing, setStanding] = useState<LinkAbsence | 'live' | null>(isFragment(source) ? 'live' : null);
  useEffect(() => {
    if (!isFragment(source)) void standingOf({ id: source }).then(setStanding);
  }, [source]);
  if (!standing) return <p className="text-muted min-h-20 text-sm">Looking for its original…</p>;
  if (standing !== 'live') {
    return (
      <LinkOffer onMake={() => onChoose()}>
        This design began as a copy of one that {ALONE[standing]}, so its link will show it alone.
      </LinkOffer>
    );
  }
  const href = isFragment(source) ? linkPath(source) : `/v/${encodeURIComponent(source)}`;
  return (
    <section aria-label="Original" className="space-y-3 text-sm">
      <p>
        This design began as a copy of{' '}
        <a href={href} target="_blank" rel="noreferrer" className="link">
          a shared one
        </a>
        . Your sheet can link to that original and list what you changed. Anyone with your link could then{' '}
        <strong className="font-semibold">read the original too</strong>, and any version that it links to. The
        original’s page never shows your copy.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" onClick={() => onChoose(source)}>
          Share, linked to the original
        </Button>
        <Button onClick={() => onChoose()}>Share this design alone</Button>
      </div>
    </section>
  );
}
