import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { UndoBar } from '@/app/_components/ui/undo-bar';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { describeEffect, effectOf } from '@/lib/report/effect';
import type { Evaluation } from '@/lib/report/evaluate';
import { dollars, signed } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { budgetFor, type Confirmed, type Difference, type Improvements } from '@/lib/workshop/improve';
import { useSelected, useSession } from '../session/context';
import { SmallPrint } from '../workshop/controls';
import { Result, wholePercent } from './result';
import type { Found } from './trials';

const inPoints = (share: number): string => (100 * share).toFixed(1);
const gainOf = ({ gain, error }: Difference): string => `${signed(gain, inPoints)} ± ${inPoints(error)}`;

interface GainProps {
  gain: Confirmed;
  before: Evaluation;
  onApply: () => void;
}

function Gain({ gain, before, onApply }: GainProps): ReactNode {
  const effect = useMemo(() => describeEffect(effectOf(before, gain.design)), [before, gain]);
  return (
    <li className="flex items-center justify-between gap-3 border-t py-2">
      <div className="min-w-0">
        <p className="font-medium">{gain.label}</p>
        <p>
          Wins {wholePercent(gain.share)}: {gainOf(gain)} percentage points
        </p>
        <p className="text-muted text-xs">{effect || 'Free'}</p>
      </div>
      <Button size="sm" className="shrink-0" aria-label={`Apply: ${gain.label}`} onClick={onApply}>
        Apply
      </Button>
    </li>
  );
}

/** Shown for as long as Undo would take back just this change. On a phone the toolbar's Undo is out of reach. */
function Applied({ gain, before }: { gain: Confirmed; before: Evaluation }): ReactNode {
  const session = useSession();
  const isLastStep = useSelected(
    ({ history }) => history.past.at(-1) === before && isSameDesign(history.present.design, gain.design),
  );
  const undo = (): void => {
    document.activeElement?.closest<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
    session.undo();
  };
  return (
    isLastStep && (
      <div className="sticky bottom-2">
        <UndoBar onUndo={undo}>Applied: {gain.label}.</UndoBar>
      </div>
    )
  );
}

export function Gains({ found, stale }: { found: Found<Improvements>; stale: boolean }): ReactNode {
  const session = useSession();
  const [applied, setApplied] = useState<{ gain: Confirmed; before: Evaluation }>();
  const { evaluation, gauntlet, answer } = found;
  const { tried, duels, share, gains, unproven } = answer;
  const budget = dollars(budgetFor(evaluation, gauntlet));
  const apply = (gain: Confirmed): void => {
    setApplied({ gain, before: session.evaluation });
    session.replace(gain.design);
  };
  return (
    <>
      <Result title="Improvements" staleAdvice={stale && 'Gains do not add up, so press Improve again for the next.'}>
        {share === null ? (
          <Notice tone="info">There was nothing to try: no single change is legal and within {budget}.</Notice>
        ) : (
          <p role="status">
            {gains.length === 0 && <strong>Nothing helped by more than the error. </strong>}
            Tried {plural(tried, 'change')} within {budget}, in {plural(duels, 'duel')}. Unchanged, the design won{' '}
            {wholePercent(share)} in the final round.
          </p>
        )}
        {gains.length > 0 && (
          <ul aria-label="Gains">
            {gains.map((gain) => (
              <Gain key={gain.label} gain={gain} before={evaluation} onApply={() => apply(gain)} />
            ))}
          </ul>
        )}
        {unproven.map((one) => (
          <SmallPrint key={one.label}>
            Not shown to help: {one.label} ({gainOf(one)}).
          </SmallPrint>
        ))}
      </Result>
      {applied && <Applied {...applied} />}
    </>
  );
}
