import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { useAction } from '@/app/_components/ui/use-action';
import { withNamesApart } from '@/app/events/_client/names-apart';
import type { LoggedLine } from '@/lib/events/duel/api';
import { playerOf } from '@/lib/events/duel/prompts';
import type { DuelProps } from '../_client/use-duel';
import { TurnMarkdown } from './turn-markdown';

const LINES_AT_ONCE = 100;

type Passage = Omit<LoggedLine, 'revision'> & { readonly opensPhase: boolean };

/** One vehicle's lines in a row are run together. The latest passage comes first. */
function passagesOf(lines: readonly LoggedLine[]): Passage[] {
  const passages: Passage[] = [];
  for (const line of lines.toReversed()) {
    const later = passages.at(-1);
    const opensPhase = later?.turn !== line.turn || later.phase !== line.phase;
    if (later && !opensPhase && later.entry === line.entry)
      passages[passages.length - 1] = { ...later, text: `${line.text} ${later.text}` };
    else passages.push({ ...line, opensPhase });
  }
  return passages;
}

export function Log(props: DuelProps): ReactNode {
  const { duel, watched } = props;
  const [shown, setShown] = useState(LINES_AT_ONCE);
  const [copying, setCopying] = useState(false);
  const { busy, failure, run } = useAction();
  const showMore = async (): Promise<void> => {
    if (watched.lines.length < shown + LINES_AT_ONCE && watched.missingUpTo > 0) await watched.fetchEarlier();
    setShown(shown + LINES_AT_ONCE);
  };
  const markdown = (
    <Button size="sm" aria-expanded={copying} onClick={() => setCopying(!copying)}>
      A turn as Markdown
    </Button>
  );
  return (
    <Panel title="Log" aside={markdown}>
      {copying && <TurnMarkdown {...props} />}
      {duel.reader && (
        <p className="text-muted mb-2 text-sm">
          {duel.reader === 'referee' ? 'With every sheet’s secrets.' : 'With your own sheet’s secrets.'} Others see
          less.
        </p>
      )}
      <ol
        aria-label="Latest first"
        tabIndex={0}
        className="max-h-[50dvh] space-y-1 overflow-y-auto text-sm wrap-anywhere 2xl:text-lg"
      >
        {passagesOf(watched.lines.slice(-shown)).map(({ turn, phase, entry, text, opensPhase }, nth) => (
          <li key={nth}>
            {opensPhase && (
              <span className={`caption block ${nth > 0 ? 'mt-2 border-t pt-2' : ''}`}>
                Turn {turn}, phase {phase}{' '}
              </span>
            )}
            {entry && (
              <span className="font-semibold">
                <bdi>{playerOf(duel, entry)}</bdi>:{' '}
              </span>
            )}
            {withNamesApart(text, duel.vehicles)}
          </li>
        ))}
      </ol>
      {watched.lines.length === 0 && watched.missingUpTo === 0 && (
        <p className="text-muted text-sm">Nothing has happened yet.</p>
      )}
      {(watched.lines.length > shown || watched.missingUpTo > 0) && (
        <Button size="sm" className="my-2" disabled={busy} onClick={() => run(showMore)}>
          Show earlier lines
        </Button>
      )}
      {failure}
    </Panel>
  );
}
