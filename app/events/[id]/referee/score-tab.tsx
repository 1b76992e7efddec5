import { useRef, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { useAction } from '@/app/_components/ui/use-action';
import { wasRefused } from '@/app/events/_client/api';
import { withNamesApart } from '@/app/events/_client/names-apart';
import type { Happening } from '@/lib/events/fields';
import { arenaAfter, type ScoredLine } from '@/lib/events/scoring/scoreboard';
import { Places, ScoreLog, Standings } from '../scoreboard';
import type { DeskProps } from './context';
import { ScorePad } from './score-pad';

/** On a phone the event's heading would push the last keys off the screen. */
function showWhole(pad: HTMLElement | null): void {
  if (pad && pad.getBoundingClientRect().bottom > innerHeight) pad.parentElement?.scrollIntoView();
}

export function ScoreTab({ event, change }: DeskProps): ReactNode {
  const { scoreboard, entries, points, happenings, logRevision } = event;
  const { busy, failure, run } = useAction();
  // A line that got no answer is sent again with the same revision, so that it is refused if it did arrive.
  const unanswered = useRef<{ line: string; revision: number }>(null);
  const add = (happening: Happening, onAdded: () => void): void =>
    run(async () => {
      const line = JSON.stringify(happening);
      const revision = unanswered.current?.line === line ? unanswered.current.revision : logRevision;
      unanswered.current = null;
      await change('POST', '/log', { happening, revision }).catch((error: unknown) => {
        if (!wasRefused(error)) unanswered.current = { line, revision };
        throw error;
      });
      onAdded();
    });
  const undoButton = (
    { number, undone }: ScoredLine,
    label = `${undone ? 'Restore' : 'Undo'} line ${number}`,
  ): ReactNode => (
    <Button
      size="sm"
      className="shrink-0"
      aria-label={label}
      disabled={busy}
      onClick={() => run(() => change('PATCH', `/log/${number}`, { undone: !undone }))}
    >
      {undone ? 'Restore' : 'Undo'}
    </Button>
  );
  const last = scoreboard.log.findLast(({ undone }) => !undone);
  if (entries.length === 0) return <p className="text-muted text-sm">Scoring starts once somebody has entered.</p>;

  return (
    <div className="flex scroll-mt-15 flex-col gap-x-8 gap-y-4 lg:grid lg:grid-cols-2 lg:items-start">
      <div className="space-y-4">
        <Standings standings={scoreboard.standings} />
        <ScoreLog scoreboard={scoreboard} action={undoButton} />
      </div>
      {/* On a phone the pad and the places stay under the thumb while the log scrolls behind it. */}
      <section
        ref={showWhole}
        aria-label="Score pad"
        className="bg-sunken border-muted/55 sticky space-y-2 p-3 max-lg:bottom-0 max-lg:z-20 max-lg:-m-4 max-lg:mt-0 max-lg:border-t lg:top-14 lg:rounded-sm"
      >
        <Places standings={scoreboard.standings} />
        {failure}
        {last && (
          <div className="flex items-center justify-between gap-3 text-sm">
            <p className="text-muted line-clamp-2 wrap-anywhere">Last: {withNamesApart(last.text, entries)}</p>
            {undoButton(last, 'Undo the last line')}
          </div>
        )}
        <ScorePad arena={arenaAfter(entries, points, happenings)} busy={busy} onAdd={add} />
      </section>
    </div>
  );
}
