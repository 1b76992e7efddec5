import type { Item } from '@/lib/catalog';
import type { ItemUse } from '@/lib/design/parts';
import { defineRule, note, type Rule } from '../rule';
import { sources } from '../sources';

interface Reminder {
  readonly id: string;
  readonly title: string;
  /** The ruling's name in AVRO's index. */
  readonly ruling: string;
  readonly about: readonly Item[];
  /** Narrows `about`, where it matters how the item is used. */
  readonly when?: (part: ItemUse) => boolean;
  readonly message: string;
}

/** A ruling that changes no design, and is shown once, on the first part that it concerns. */
export function noteOn({ id, title, ruling, about, when = () => true, message }: Reminder): Rule {
  return defineRule({
    id,
    title,
    source: sources.avro(ruling),
    about,
    check({ parts }, report) {
      const part = parts.find((each) => about.includes(each.item) && when(each));
      if (part) report(note(message, { path: part.path }));
    },
  });
}
