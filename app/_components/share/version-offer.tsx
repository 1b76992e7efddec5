import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { ChangeList } from '@/app/_components/vehicle/change-list';
import { pointLink, type SharedLink } from '@/app/_storage/links';
import type { Evaluation } from '@/lib/report/evaluate';
import { findEarlierLink, type EarlierLink } from './earlier-link';

const WHEN = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** Offers to point the design's earlier link at this one. Nothing is joined unless the sharer asks. */
export function VersionOffer({ link, evaluation }: { link: SharedLink; evaluation: Evaluation }): ReactNode {
  const [earlier, setEarlier] = useState<EarlierLink | null>(null);
  const [problem, setProblem] = useState('');
  useEffect(() => {
    // Storage that cannot be read holds no key to an earlier link.
    findEarlierLink(link, evaluation).then(setEarlier, () => setEarlier(null));
  }, [link, evaluation]);
  if (!earlier) return null;

  const { pointed } = earlier;
  const toggle = (): void => {
    setProblem('');
    pointLink(earlier.link, pointed ? null : link).then(
      () => setEarlier({ ...earlier, pointed: !pointed }),
      ({ message }: Error) => setProblem(message),
    );
  };
  return (
    <section aria-label="Earlier version" className="border-accent space-y-2 rounded-sm border p-3 text-sm">
      <p>
        You shared{' '}
        <a href={earlier.link.url} target="_blank" rel="noreferrer" className="link">
          an earlier version
        </a>{' '}
        on {WHEN.format(earlier.link.createdAt)}. Since then:
      </p>
      <ChangeList parts={earlier.changes.parts} totals={[]} />
      <p role="status" className="text-muted">
        {pointed ? 'The old link now points here, so' : 'The two links are separate. If you point the old one here,'}{' '}
        <strong className="text-ink font-semibold">
          anyone with the old link {pointed ? 'can' : 'will'} see this design
        </strong>
        , and the other way round, along with any version that either links to.
      </p>
      <Button onClick={toggle}>{pointed ? 'Separate them again' : 'Point the old link here'}</Button>
      {problem && <Notice tone="error">Nothing was changed. {problem}</Notice>}
    </section>
  );
}
