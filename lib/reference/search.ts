import type { ReferenceEntry, ReferenceSection } from './types';

/** Lower case, without punctuation, and in one spelling. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('armour', 'armor')
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
}

/** A test for texts in which every word of the query starts some word. An empty query passes everything. */
export function matcher(query: string): (texts: readonly (string | undefined)[]) => boolean {
  const words = plain(query).split(' ').filter(Boolean);
  if (words.length === 0) return () => true;
  return (texts) => {
    const haystack = ` ${plain(texts.join(' '))}`;
    return words.every((word) => haystack.includes(` ${word}`));
  };
}

function textsOf({ id, title, source, text, readings, table }: ReferenceEntry): string[] {
  return [id, title, source, text, ...(readings ? ['our reading', ...readings] : []), ...(table?.rows.flat() ?? [])];
}

/** The sections that have a match, with only their matching entries. */
export function searchSections(sections: readonly ReferenceSection[], query: string): ReferenceSection[] {
  const matches = matcher(query);
  return sections
    .map((section) => ({ ...section, entries: section.entries.filter((entry) => matches(textsOf(entry))) }))
    .filter(({ entries }) => entries.length > 0);
}
