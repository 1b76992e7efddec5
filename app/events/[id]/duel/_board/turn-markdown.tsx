import { useEffect, useState, type ReactNode } from 'react';
import { NumberInput } from '@/app/_components/form/number-input';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Notice } from '@/app/_components/ui/notice';
import { send } from '@/app/events/_client/api';
import type { DuelProps } from '../_client/use-duel';

/** The text is fetched ahead, as a browser copies only in the instant of a tap. No key is sent, so it holds no secret. */
export function TurnMarkdown({ venue, duel, watched: { link } }: DuelProps): ReactNode {
  const [chosen, setChosen] = useState(duel.phase === 1 && duel.turn > 1 ? duel.turn - 1 : duel.turn);
  const turn = Math.min(chosen, duel.turn);
  const [answer, setAnswer] = useState<{ turn: number; text?: string; problem?: string }>();
  useEffect(() => {
    let wanted = true;
    send('GET', `/${venue.id}/duel/log.md?turn=${turn}`)
      .then((response) => response.text())
      .then(
        (text) => wanted && setAnswer({ turn, text }),
        ({ message }: Error) => wanted && setAnswer({ turn, problem: message }),
      );
    return () => void (wanted = false);
  }, [venue.id, turn, duel.revision, link]);
  const { text, problem } = answer?.turn === turn ? answer : {};
  return (
    <div className="mb-3 grid grid-cols-1 gap-2 border-b pb-3">
      <div className="flex flex-wrap items-center gap-2">
        <span className="text-sm font-medium">Turn</span>
        <NumberInput label="Turn to copy" value={turn} min={1} max={duel.turn} onChange={setChosen} />
        {text !== undefined && <CopyButton text={text}>Copy turn {turn}</CopyButton>}
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <textarea
        readOnly
        aria-label="The turn’s public log, as Markdown"
        rows={6}
        value={text ?? ''}
        className="control font-mono"
      />
    </div>
  );
}
