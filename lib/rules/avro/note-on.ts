import type { Part } from '@/lib/design/parts';
import { defineRule, note, type Rule } from '../rule';
import { sources } from '../sources';

interface Reminder {
  readonly id: string;
  readonly title: string;
  /** The ruling's name in AVRO's index. */
  readonly ruling: string;
  readonly concerns: (part: Part) => boolean;
  readonly message: string;
}

/** A ruling that changes no design, and is shown once, on the first part that it concerns. */
export function noteOn({ id, title, ruling, concerns, message }: Reminder): Rule {
  return defineRule({
    id,
    title,
    source: sources.avro(ruling),
    check({ parts }) {
      const part = parts.find(concerns);
      return part ? [note(message, { path: part.path })] : [];
    },
  });
}
