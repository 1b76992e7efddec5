import { useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { BODY_CHOICES, PART_CHOICES, rewritten, struckOut, struckWithin, unknownStretch } from '@/lib/notation/mend';
import { describeOption } from '@/lib/report/doubts';
import { capitalized } from '@/lib/stats/words';
import { PartChooser } from './part-chooser';

export interface MendQuestion {
  readonly piece: string;
  /** A guess's readings, the one taken first, or what unread words may mean. */
  readonly options: readonly string[];
  readonly kind: 'unread' | 'guess' | 'body';
}

const OPENINGS: Readonly<Record<MendQuestion['kind'], string>> = {
  unread: 'This was not understood, so the totals leave it out.',
  guess: 'This can be read in more than one way. The totals follow the first.',
  body: 'This stands where the body should be, and is none that we know.',
};

interface MendDialogProps extends MendQuestion {
  onChoose: (words: string) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks what a piece means. Every answer is words in our notation. */
export function MendDialog({ piece, options, kind, onChoose, onClose, children }: MendDialogProps): ReactNode {
  const [own, setOwn] = useState(piece.replace(/\s+/g, ' '));
  const stretch = kind === 'unread' ? unknownStretch(piece) : { start: 0, end: piece.length };
  const asked = piece.slice(stretch.start, stretch.end);
  const answer = (words: string): void => onChoose(rewritten(piece, stretch, words));
  return (
    <Dialog title="What does it mean?" onClose={onClose}>
      <div className="space-y-4 text-sm normal-nums">
        <div className="space-y-1.5">
          <blockquote className="bg-sunken line-clamp-4 rounded-sm px-3 py-2 font-semibold wrap-anywhere">
            <span className="text-muted font-normal">{piece.slice(0, stretch.start)}</span>
            {asked}
            <span className="text-muted font-normal">{piece.slice(stretch.end)}</span>
          </blockquote>
          <p className="text-muted">
            {OPENINGS[kind]}
            {asked !== piece && ' Say what the words in bold mean, and the rest will count too.'}
          </p>
        </div>
        {children}
        <div role="group" aria-label="Readings" className="flex flex-col gap-2 empty:hidden">
          {options.map((option) => (
            <Button key={option} className="justify-start! text-left wrap-anywhere" onClick={() => onChoose(option)}>
              {capitalized(describeOption(option))}
            </Button>
          ))}
          {kind !== 'body' && !options.includes(struckOut(piece)) && (
            <Button className="justify-start!" onClick={() => onChoose(struckWithin(piece, stretch))}>
              Not equipment
            </Button>
          )}
        </div>
        <section className="space-y-1.5">
          <h3 className="caption">From the catalog</h3>
          <PartChooser piece={asked} choices={kind === 'body' ? BODY_CHOICES : PART_CHOICES} onChoose={answer} />
        </section>
        <form
          className="space-y-1.5"
          onSubmit={(event) => {
            event.preventDefault();
            // React would carry the event on to a form that holds the text.
            event.stopPropagation();
            onChoose(own);
          }}
        >
          <h3 className="caption">In other words</h3>
          <div className="flex gap-2">
            <input
              aria-label="In other words"
              required
              className="control grow"
              value={own}
              onChange={({ target }) => setOwn(target.value)}
            />
            <Button type="submit">Rewrite</Button>
          </div>
        </form>
      </div>
    </Dialog>
  );
}
