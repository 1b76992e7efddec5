'use client';

import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { searchSections } from '@/lib/reference/search';
import type { ReferenceSection } from '@/lib/reference/types';
import { plural } from '@/lib/stats/words';
import { Browser, Chapter } from './browser';
import { EntryView } from './entry';

export function Reference({ sections }: { sections: readonly ReferenceSection[] }): ReactNode {
  const [query, setQuery] = useState('');
  const settled = useDeferredValue(query);
  const found = useMemo(() => searchSections(sections, settled), [sections, settled]);
  return (
    <Browser
      label="Search the rules"
      placeholder="Search: slicks, mines…"
      query={query}
      onQuery={setQuery}
      tally={plural(found.flatMap(({ entries }) => entries).length, 'entry', 'entries')}
      contents={found.map(({ id, title, entries }) => ({ id, title, count: entries.length }))}
    >
      {found.map(({ entries, ...chapter }) => (
        <Chapter key={chapter.id} {...chapter}>
          <div className="bg-panel divide-y rounded-sm border">
            {entries.map((entry) => (
              <EntryView key={entry.id} entry={entry} />
            ))}
          </div>
        </Chapter>
      ))}
    </Browser>
  );
}
