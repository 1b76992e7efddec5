import { useState } from 'react';
import type { Input } from '@/lib/notation/input';
import { rewritten } from '@/lib/notation/mend';
import type { Span } from '@/lib/notation/read';

export interface Mending {
  /** The text that positions are in. */
  readonly text: string;
  rewrite(span: Span, words: string): void;
  /** Absent once the text has been changed in another way, as going back would lose that. */
  readonly undo?: () => void;
}

/** Rewrites spans of what is in a paste box. `given` is the text that `input` was read from. */
export function useMending(given: string, { text }: Input, onText: (text: string) => void): Mending {
  const [steps, setSteps] = useState<readonly { before: string; after: string }[]>([]);
  const standing = steps.at(-1)?.after === given ? steps : [];
  const last = standing.at(-1);
  return {
    text,
    rewrite: (span, words) => {
      const after = rewritten(text, span, words);
      setSteps([...standing, { before: given, after }]);
      onText(after);
    },
    undo:
      last &&
      (() => {
        setSteps(standing.slice(0, -1));
        onText(last.before);
      }),
  };
}
