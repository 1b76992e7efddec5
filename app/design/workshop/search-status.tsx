import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import type { Answers, JobKind } from '@/lib/workshop/jobs';
import type { Search } from './use-search';

export function SearchFailure({ failure, retry }: Pick<Search<JobKind>, 'failure' | 'retry'>): ReactNode {
  return (
    failure && (
      <Notice tone="error">
        The search failed, and your design is unchanged. {failure}{' '}
        <button type="button" className="link" onClick={retry}>
          Try again
        </button>
      </Notice>
    )
  );
}

interface LiveAnswerProps<Kind extends JobKind> {
  search: Search<Kind>;
  children: (answer: Answers[Kind]) => ReactNode;
}

/** An answer that is out of date stays in view, so that nothing jumps, but its buttons are off. */
export function LiveAnswer<Kind extends JobKind>({ search, children }: LiveAnswerProps<Kind>): ReactNode {
  if (search.failure) return <SearchFailure {...search} />;
  if (search.answer === undefined)
    return (
      <p role="status" className="text-muted">
        Working it out…
      </p>
    );
  return (
    <fieldset
      disabled={!search.current}
      aria-busy={search.busy}
      className="min-w-0 space-y-3 transition-opacity disabled:opacity-60"
    >
      {children(search.answer)}
    </fieldset>
  );
}
