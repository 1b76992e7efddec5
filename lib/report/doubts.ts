import type { Design, Doubt } from '@/lib/design/schema';
import type { Report } from './report';

export type Doubts = Pick<Report, 'unread' | 'suggestions' | 'guesses'>;

/** A design's doubts, as a report lists them. */
export function doubtsIn({ doubts = [] }: Design): Doubts {
  const unread = doubts.filter(({ readAs }) => readAs === undefined);
  return {
    unread: unread.map(({ text }) => text),
    suggestions: unread.flatMap(({ text, options: [didYouMean] = [] }) =>
      didYouMean ? [{ unread: text, didYouMean }] : [],
    ),
    guesses: doubts.flatMap(({ text, readAs, options = [] }) =>
      readAs === undefined ? [] : [{ text, readAs, options }],
    ),
  };
}

/** A design with the doubts that were kept beside it, as reports, links and sheets of the first release kept them. */
export function withDoubts(design: Design, { unread = [], suggestions = [], guesses = [] }: Partial<Doubts>): Design {
  if (design.doubts?.length || unread.length + guesses.length === 0) return design;
  const meanings = new Map(suggestions.map((suggestion) => [suggestion.unread, suggestion.didYouMean]));
  const left = unread.map((text): Doubt => {
    const meaning = meanings.get(text);
    return meaning ? { text, options: [meaning] } : { text };
  });
  return { ...design, doubts: [...left, ...guesses] };
}

/** One reading of a guess. Struck words are no equipment. */
export function describeOption(option: string): string {
  const standing = option.replace(/~~.*?~~/g, '').trim();
  return standing ? `“${standing}”` : 'no equipment';
}

export function describeDoubt({ text, readAs }: Doubt): string {
  if (readAs === undefined) return `“${text}” was not understood.`;
  return `“${text}” could mean several things, and was read as ${describeOption(readAs)}.`;
}
