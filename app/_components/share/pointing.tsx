import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import type { LinkState } from './link-state';
import type { Links } from './use-links';

/** Offers to point one of a design's other links at its current one. Nothing is joined unless the sharer asks. */
export function Pointing({ state, links: { states, current, point } }: { state: LinkState; links: Links }): ReactNode {
  const [problem, setProblem] = useState('');
  if (!current || current.link.kind || !state.changes?.length) return null;

  const newer = state.related.find(({ relation }) => relation === 'newer');
  const pointed = newer?.id === current.link.id;
  const leadsHere = current.related.some(({ relation, id }) => relation === 'newer' && id === state.link.id);
  const change = (...[link, target]: Parameters<Links['point']>): void => {
    setProblem('');
    point(link, target).catch(({ message }: Error) => setProblem(message));
  };
  const separate = (): void => change(leadsHere ? current.link : state.link, null);
  const joined = pointed || leadsHere;
  const standing = pointed
    ? 'The old link now points here, so'
    : leadsHere
      ? 'The current link points to this one, so'
      : `${newer ? 'It points to another version.' : 'It does not point here.'} If you point it here,`;
  return (
    <div className="border-accent space-y-2 border-l-2 pl-3">
      <p role="status" className="text-muted">
        {standing}{' '}
        <strong className="text-ink font-semibold">
          {leadsHere
            ? 'anyone with the current link can see that design too'
            : `anyone with the old link ${pointed ? 'can' : 'will'} see this design`}
        </strong>
        {!joined && ', and the other way round'}, along with any version that it links to.
        {states?.some(({ published }) => published) &&
          ' One of these links is published, so any version that it leads to is open to everyone.'}
      </p>
      <Button size="sm" onClick={joined ? separate : () => change(state.link, current.link)}>
        {joined ? 'Separate them again' : 'Point the old link here'}
      </Button>
      {problem && <Notice tone="error">{problem}</Notice>}
    </div>
  );
}
