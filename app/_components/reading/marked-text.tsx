import { Fragment, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import type { Reading } from '@/lib/notation/read';

interface MarkedTextProps {
  /** The whole text, in which the reading has its positions. */
  text: string;
  reading: Reading;
  onText: (text: string) => void;
}

/** One vehicle's text with each unread piece marked, and below it the corrections on offer. */
export function MarkedText({ text, reading, onText }: MarkedTextProps): ReactNode {
  const { unread } = reading;
  const readUpTo = (index: number): number => unread[index - 1]?.end ?? reading.start;
  return (
    <div className="space-y-3 text-sm normal-nums">
      <p className="bg-sunken rounded-sm p-3 leading-relaxed wrap-anywhere whitespace-pre-wrap">
        {unread.map(({ start, end }, index) => (
          <Fragment key={start}>
            {text.slice(readUpTo(index), start)}
            <mark className="bg-warn/20 text-ink decoration-warn rounded-xs px-0.5 font-semibold underline decoration-wavy underline-offset-4">
              {text.slice(Math.max(start, readUpTo(index)), end)}
            </mark>
          </Fragment>
        ))}
        {text.slice(readUpTo(unread.length), reading.end)}
      </p>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {unread.map(
          ({ start, end, didYouMean }) =>
            didYouMean && (
              <Button
                key={start}
                size="sm"
                className="text-left wrap-anywhere"
                onClick={() => onText(text.slice(0, start) + didYouMean + text.slice(end))}
              >
                Did you mean “{didYouMean}”?
              </Button>
            ),
        )}
      </div>
      <p className="text-muted">
        What is marked is left out of the totals, the diagram and the builder. Correct it, or delete it, for a full
        verdict.
      </p>
    </div>
  );
}
