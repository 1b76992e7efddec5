import { useState, type FormEvent, type ReactNode } from 'react';
import { NumberInput } from '@/app/_components/form/number-input';
import { Button } from '@/app/_components/ui/button';
import { Labelled } from '@/app/events/_settings/labelled';
import { withNamesApart } from '@/app/events/_client/names-apart';
import type { Happening } from '@/lib/events/fields';
import { MOST_POINTS } from '@/lib/events/limits';
import type { ScoringState } from '@/lib/events/scoring/arena';
import { questionFor, type Answer, type ScoringProgress } from '@/lib/events/scoring/questions';

const KEY = 'min-h-12! px-2! text-base! leading-tight wrap-anywhere';

const MOST_IN_TWO_COLUMNS = 8;

function BonusForm({ player, onDone }: { player: string; onDone: (happening: Happening) => void }): ReactNode {
  const [points, setPoints] = useState(1);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    onDone({ kind: 'bonus', player, points, reason: String(fields.get('reason')) });
  };
  return (
    <form className="grid grid-cols-[auto_1fr] gap-2" onSubmit={submit}>
      <Labelled label="Points">
        <NumberInput decimal label="Points" value={points} min={-MOST_POINTS} max={MOST_POINTS} onChange={setPoints} />
      </Labelled>
      <Labelled label="Reason">
        <input name="reason" required maxLength={120} placeholder="Crossed the jump" className="control" />
      </Labelled>
      <Button type="submit" variant="primary" className={`col-span-2 ${KEY}`}>
        Award
      </Button>
    </form>
  );
}

interface ScorePadProps {
  arena: ScoringState;
  busy: boolean;
  onAdd: (happening: Happening, onAdded: () => void) => void;
}

/** One question at a time, answered with large keys. */
export function ScorePad({ arena, busy, onAdd }: ScorePadProps): ReactNode {
  const [steps, setSteps] = useState<ScoringProgress[]>([]);
  const progress = steps.at(-1) ?? {};
  const { prompt, answers } = questionFor(arena, progress);
  const players = [...arena.duellists.values()];
  const add = (happening: Happening): void => onAdd(happening, () => setSteps([]));
  const choose = (answer: Answer): void => ('next' in answer ? setSteps([...steps, answer.next]) : add(answer.done));
  return (
    <fieldset disabled={busy} className="min-w-0 space-y-2">
      <h2 aria-live="polite" className="text-xl wrap-anywhere">
        {withNamesApart(prompt, players)}
      </h2>
      {progress.player && progress.kind === 'bonus' ? (
        <BonusForm player={progress.player} onDone={add} />
      ) : (
        <div
          className={`grid max-h-[40dvh] gap-2 overflow-y-auto ${answers.length > MOST_IN_TWO_COLUMNS ? 'grid-cols-3' : 'grid-cols-2'}`}
        >
          {answers.map((answer, index) => (
            <Button key={index} className={KEY} onClick={() => choose(answer)}>
              <span className="line-clamp-2">{withNamesApart(answer.label, players)}</span>
            </Button>
          ))}
        </div>
      )}
      {steps.length > 0 && (
        <Button variant="quiet" className="w-full" onClick={() => setSteps(steps.slice(0, -1))}>
          Back
        </Button>
      )}
    </fieldset>
  );
}
