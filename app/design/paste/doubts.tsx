import { useState, type ReactNode } from 'react';
import { MendDialog } from '@/app/_components/reading/mend-dialog';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import type { Doubt } from '@/lib/design/schema';
import { struckOut, withoutDoubt, withPieceAs } from '@/lib/notation/mend';
import { describeDoubt, describeOption } from '@/lib/report/doubts';
import { listed, plural } from '@/lib/stats/words';
import { useEvaluation, useSession } from '../session/context';

const MOST_SHOWN = 10;

function DoubtRow({ doubt }: { doubt: Doubt }): ReactNode {
  const session = useSession();
  const [asking, setAsking] = useState(false);
  const [refused, setRefused] = useState('');
  const { text, readAs, options = [] } = doubt;
  const settle = (): void => session.replace(withoutDoubt(session.evaluation.design, doubt));
  const fit = (words: string): void => {
    const { design, ruleset } = session.evaluation;
    const fitted = words === struckOut(text) ? withoutDoubt(design, doubt) : withPieceAs(design, doubt, words, ruleset);
    setAsking(false);
    setRefused(fitted ? '' : words);
    if (fitted) session.replace(fitted);
  };
  const others = options.filter((option) => option !== readAs).map(describeOption);

  return (
    <li className="flex flex-wrap items-center gap-2 py-2 first:pt-0 last:pb-0">
      <p className="min-w-0 grow basis-64 wrap-anywhere">
        {describeDoubt(doubt)}
        {readAs !== undefined && others.length > 0 && ` If it means ${listed(others, 'or')}, change the design first.`}
      </p>
      {readAs === undefined && (
        <Button size="sm" onClick={() => setAsking(true)}>
          Say what it means
        </Button>
      )}
      <Button size="sm" onClick={settle}>
        {readAs === undefined ? 'I have dealt with it' : 'The design is right'}
      </Button>
      {refused && (
        <Notice tone="warning" className="basis-full">
          “{refused}” was not fitted, as it does not say enough. Add the part in the form below.
        </Notice>
      )}
      {asking && (
        <MendDialog kind="unread" piece={text} options={options} onChoose={fit} onClose={() => setAsking(false)} />
      )}
    </li>
  );
}

/** What a stat block left open. The design stays incomplete until each piece is settled. */
export function Doubts(): ReactNode {
  const { doubts = [] } = useEvaluation().design;
  return (
    <Panel title="To settle" aside={`${plural(doubts.length, 'piece')} of its stat block`} className="border-warn/60">
      <ul className="divide-y text-sm normal-nums">
        {doubts.slice(0, MOST_SHOWN).map((doubt, index) => (
          <DoubtRow key={`${index} ${doubt.text}`} doubt={doubt} />
        ))}
      </ul>
    </Panel>
  );
}
