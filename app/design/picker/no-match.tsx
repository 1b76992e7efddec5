import type { ReactNode } from 'react';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { elsewhere } from './elsewhere';

export function NoMatch({ query, ruleset }: { query: string; ruleset: Ruleset }): ReactNode {
  const signposts = query ? elsewhere(query, ruleset) : [];
  if (signposts.length === 0) {
    return `Nothing ${query ? 'by that name ' : ''}is offered under ${ruleset.label}. Other books or packs may have more.`;
  }
  return (
    <>
      That is not in this list, but in another:
      <ul className="mt-2 space-y-2">
        {signposts.map(({ item, where }) => (
          <li key={where}>
            <span className="text-ink block font-medium">{item.name}</span> {where}
          </li>
        ))}
      </ul>
    </>
  );
}
