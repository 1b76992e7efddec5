import { Fragment, type ReactNode } from 'react';
import type { Mark, Span } from '@/lib/notation/read';

const OPEN = 'bg-warn/20 text-ink decoration-warn cursor-pointer font-semibold underline underline-offset-4';

export const STANDINGS: Readonly<Record<Mark['standing'], { name: string; look: string }>> = {
  stated: { name: 'Read', look: 'decoration-good/50 underline underline-offset-4' },
  customary: { name: 'Read by custom', look: 'decoration-muted underline decoration-dotted underline-offset-4' },
  guessed: { name: 'Guessed', look: `${OPEN} decoration-dashed` },
  unread: { name: 'Not understood', look: `${OPEN} decoration-wavy` },
  aside: { name: 'Set aside', look: 'text-muted italic' },
};

export const isOpen = ({ standing }: Mark): boolean => standing === 'unread' || standing === 'guessed';

interface MarkedTextProps {
  /** The whole text, in which the span and the marks have their positions. */
  text: string;
  span: Span;
  marks: readonly Mark[];
  lit: readonly Mark[];
  onPoint: (mark: Mark | null) => void;
  onOpen: (mark: Mark) => void;
}

function Marked({ mark, text, lit, onPoint, onOpen }: MarkedTextProps & { mark: Mark }): ReactNode {
  const shared = {
    'data-standing': mark.standing,
    'data-lit': lit.includes(mark) || undefined,
    className: `text-ink data-lit:bg-accent/25 rounded-xs box-decoration-clone ${STANDINGS[mark.standing].look}`,
    onPointerEnter: () => onPoint(mark),
    children: text.slice(mark.start, mark.end),
  };
  if (!isOpen(mark))
    return <span {...shared} onClick={() => (mark.options.length > 1 ? onOpen(mark) : onPoint(mark))} />;
  // A real button would not wrap with the words around it.
  return (
    <mark
      {...shared}
      role="button"
      tabIndex={0}
      aria-haspopup="dialog"
      title={STANDINGS[mark.standing].name}
      onClick={() => onOpen(mark)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onOpen(mark);
      }}
    />
  );
}

/** A stretch of text, with every span marked by its standing. */
export function MarkedText(props: MarkedTextProps): ReactNode {
  const { text, span, marks, onPoint } = props;
  const readUpTo = (index: number): number => marks[index - 1]?.end ?? span.start;
  return (
    <p
      className="bg-sunken rounded-sm p-3 leading-loose wrap-anywhere whitespace-pre-wrap"
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint(null)}
    >
      {marks.map((mark, index) => (
        <Fragment key={mark.start}>
          {text.slice(readUpTo(index), mark.start)}
          <Marked {...props} mark={mark} />
        </Fragment>
      ))}
      {text.slice(readUpTo(marks.length), span.end)}
    </p>
  );
}
