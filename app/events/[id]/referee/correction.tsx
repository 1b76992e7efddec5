import { useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { InputMender } from '@/app/_components/reading/input-mender';
import { PasteBox } from '@/app/_components/reading/paste-box';
import { PrintedOtherwise } from '@/app/_components/reading/reading-notes';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { Status } from '@/app/events/_entry/entry-details';
import { BASES } from '@/app/events/_entry/entry-draft';
import { SEVERAL, usePasted } from '@/app/events/_entry/use-pasted';
import { Labelled } from '@/app/events/_settings/labelled';
import { TextField } from '@/app/events/_settings/text-field';
import { LIMITS } from '@/lib/design/limits';
import { unexcused, type Fault } from '@/lib/events/faults';
import { inspect, type Inspection } from '@/lib/events/inspection';
import type { FullEntry } from '@/lib/events/views';
import { vehicleOf } from '@/lib/notation/input';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { dollars } from '@/lib/stats/format';
import type { DeskProps } from './context';

interface OutcomeProps extends Inspection {
  outstanding: readonly Fault[];
  hasNote: boolean;
}

function Outcome({ report, faults, outstanding, hasNote }: OutcomeProps): ReactNode {
  if (!report) return null;
  const status = faults.length === 0 ? 'accepted' : outstanding.length === 0 || hasNote ? 'admitted' : 'failed';
  return (
    <section aria-label="Inspection" className="bg-sunken space-y-2 rounded-sm p-3 text-sm wrap-anywhere">
      <p role="status" className="flex flex-wrap items-center justify-between gap-2">
        <span>
          Once saved: <strong className="font-semibold">{report.name}</strong>, {dollars(report.stats.cost)}
        </span>{' '}
        <Status status={status} />
      </p>
      <PrintedOtherwise {...report} className="text-xs" />
      <ul className="space-y-1 empty:hidden">
        {faults.map((fault, index) => (
          <li key={index}>
            {outstanding.includes(fault) ? (
              <strong className="text-bad font-semibold">
                {hasNote ? 'Your note admits this: ' : 'Not admitted: '}
              </strong>
            ) : (
              <strong className="font-semibold">Admitted already: </strong>
            )}
            {fault.message}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface CorrectionProps extends Pick<DeskProps, 'change'> {
  ruleset: Ruleset;
  entry: FullEntry;
  onDone: () => void;
}

/** Mends an entry in place. Only what was edited is sent, so that all else stays as it is stored. */
export function Correction({ entry, ruleset, change, onDone }: CorrectionProps): ReactNode {
  // The form stays on the copy that it started from, so that it cannot save over a change that it has not shown.
  const [base] = useState(entry);
  const original = base.text ?? base.report?.statBlock ?? '';
  const [player, setPlayer] = useState(base.player);
  const [firepower, setFirepower] = useState(base.firepower);
  const [text, setText] = useState(original);
  const [note, setNote] = useState('');
  const { busy, failure, run } = useAction();
  const isRewritten = text.trim() !== '' && text.trim() !== original.trim();
  const pasted = usePasted(text, ruleset);
  const inspection = useMemo(
    () => inspect(isRewritten ? pasted.vehicle : base.report && vehicleOf(base.report.design), firepower, ruleset),
    [isRewritten, pasted, base, firepower, ruleset],
  );
  const outstanding = unexcused(inspection.faults, base.excused);
  const hasNote = outstanding.length > 0 && note.trim() !== '';
  const edits = {
    ...(player !== base.player && { player }),
    ...(firepower !== base.firepower && { firepower }),
    ...(isRewritten && { text }),
    ...(hasNote && { note }),
  };
  const save = (submission: FormEvent): void => {
    submission.preventDefault();
    run(() => change('PATCH', `/entries/${base.id}`, { ...edits, revision: base.revision }).then(onDone));
  };
  return (
    <form aria-label="Correct the entry" className="max-w-2xl space-y-3 rounded-sm border p-3" onSubmit={save}>
      <h2 className="sr-only">Correct the entry</h2>
      <div className="grid grid-cols-[1fr_auto] gap-3">
        <TextField label="Player" required maxLength={LIMITS.name} value={player} onChange={setPlayer} />
        <Labelled label="Firepower">
          <Select value={firepower} choices={BASES} onChange={setFirepower} />
        </Labelled>
      </div>
      <p className="text-muted text-sm">The vehicle changes only if you edit its stat block.</p>
      <PasteBox text={text} onChange={setText} className="h-28" />
      {isRewritten && pasted.isSeveral && <Notice tone="warning">{SEVERAL}</Notice>}
      <InputMender {...pasted} ruleset={ruleset} onText={setText} />
      <Outcome {...inspection} {...{ outstanding, hasNote }} />
      {outstanding.length > 0 && (
        <TextField
          label="Note, to admit it over these findings"
          required={isRewritten || firepower !== base.firepower}
          maxLength={LIMITS.notes}
          value={note}
          onChange={setNote}
        />
      )}
      {failure}
      <div className="flex gap-2">
        <Button
          type="submit"
          variant="primary"
          disabled={busy || pasted.text !== text || Object.keys(edits).length === 0}
        >
          Save the correction
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </div>
    </form>
  );
}
