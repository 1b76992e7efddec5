import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { plural } from '@/lib/stats/words';
import { LinkDetails } from './link-details';
import { LinkRow, whenMade } from './link-row';
import type { LinkState } from './link-state';
import { Pointing } from './pointing';
import { Publishing } from './publishing';
import type { Links } from './use-links';

interface LinkManagerProps {
  links: Links;
  /** Which of the other links to list. By default, all. */
  lists?: (state: LinkState) => boolean;
  /** What the person can do when no link was made. */
  advice?: string;
  /** What holds for the current link and for its offer alike. */
  remarks?: ReactNode;
  /** The offer to make a link, shown while there is none. */
  children: ReactNode;
}

/** The current link of a design or warband, or the offer of one, and then its other links. */
export function LinkManager({ links, lists = () => true, advice, remarks, children }: LinkManagerProps): ReactNode {
  const { states, current, making, outcome, refresh, remove } = links;
  if (!states) return <p className="text-muted min-h-20 text-sm">Looking for its links…</p>;
  const others = states.filter((state) => state !== current && lists(state));
  const standing = others.length + Number(current !== undefined);
  return (
    <>
      {outcome?.kind === 'deleted' && (
        <Notice tone="info">
          The link of {whenMade(outcome.link)} is deleted, and opens nothing now.
          {standing > 0 && ` That leaves ${plural(standing, 'other link')}, below.`}
        </Notice>
      )}
      {outcome?.kind === 'not-made' && (
        <Notice tone="error">
          No link came back. {outcome.problem} {advice}
        </Notice>
      )}
      {current ? (
        <LinkDetails key={current.link.id} state={current} onDelete={() => remove(current.link)} />
      ) : (
        <fieldset disabled={making} aria-busy={making} className="min-w-0">
          {children}
        </fieldset>
      )}
      {current && !current.link.kind && (
        <Publishing
          key={`library ${current.link.id}`}
          link={current.link}
          onChange={refresh}
          className="border-y py-3"
        />
      )}
      {remarks}
      {others.length > 0 && (
        <section aria-label="Other links" className="border-t pt-3">
          <h3 className="caption mb-1">{current ? 'Its other links' : 'Its earlier links'}</h3>
          <ul className="divide-y">
            {others.map((state) => (
              <LinkRow key={state.link.id} link={state.link} state={state} onDelete={() => remove(state.link)}>
                {state.published && <Publishing link={state.link} onChange={refresh} />}
                <Pointing state={state} links={links} />
              </LinkRow>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
