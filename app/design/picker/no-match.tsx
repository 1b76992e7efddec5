import type { ReactNode } from 'react';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { elsewhere, SIGNPOSTS } from './elsewhere';
import type { Option } from './option';
import { switchedOff } from './switched-off';

interface SearchProps {
  query: string;
  ruleset: Ruleset;
  /** With those from packs that are off. */
  options: readonly Option[];
}

const MOST_REMEDIES = 2;

function Remedies({ sentences }: { sentences: readonly string[] }): ReactNode {
  return sentences.slice(0, MOST_REMEDIES).map((sentence) => (
    <p key={sentence} className="text-ink">
      {sentence}{' '}
    </p>
  ));
}

/** Beside the matches, those that the rules leave out. */
export function AlsoFound({ query, ruleset, options }: SearchProps): ReactNode {
  return query && <Remedies sentences={switchedOff(options, query, ruleset)} />;
}

export function NoMatch({ query, ruleset, options }: SearchProps): ReactNode {
  const here = switchedOff(options, query, ruleset);
  const signposts = query && here.length === 0 ? elsewhere(query, ruleset) : [];
  const remedies = <Remedies sentences={here.length > 0 || !query ? here : switchedOff(SIGNPOSTS, query, ruleset)} />;
  if (signposts.length === 0) {
    return (
      <>
        <p>
          Nothing {query && 'by that name '}is offered under {ruleset.label}.{' '}
        </p>
        {remedies}
      </>
    );
  }
  return (
    <>
      That is not in this list, but in another:
      <ul className="my-2 space-y-2">
        {signposts.map(({ item, where }) => (
          <li key={where}>
            <span className="text-ink block font-medium">{item.name}</span> {where}
          </li>
        ))}
      </ul>
      {remedies}
    </>
  );
}
