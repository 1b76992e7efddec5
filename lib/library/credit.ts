import { LIMITS } from '@/lib/design/limits';
import { displayName } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';

/** A copy from the library, with its source named in its notes. It has no link, as the original may be withdrawn. */
export function credited(design: Design, place: 'the stock' | 'the library', advice = ''): Design {
  const designer = design.designer.trim();
  const credit = `Based on ${displayName(design)}${designer && ` by ${designer}`}, from ${place}.`;
  const own = design.notes.trim();
  const candidates = [[own, own.includes(advice) ? '' : advice, credit], [own, credit], [own]];
  const notes = candidates
    .map((paragraphs) => paragraphs.filter(Boolean).join('\n\n'))
    .find(({ length }) => length <= LIMITS.notes);
  return { ...design, notes: notes ?? design.notes };
}
