import { useState, type FormEvent, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { InputMender } from '@/app/_components/reading/input-mender';
import { PasteBox } from '@/app/_components/reading/paste-box';
import { Button } from '@/app/_components/ui/button';
import { useAction } from '@/app/_components/ui/use-action';
import { BASES } from '@/app/events/_entry/entry-draft';
import { usePasted } from '@/app/events/_entry/use-pasted';
import { Labelled } from '@/app/events/_settings/labelled';
import { TextField } from '@/app/events/_settings/text-field';
import { LIMITS } from '@/lib/design/limits';
import type { FullEntry } from '@/lib/events/views';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { DeskProps } from './context';

interface CorrectionProps extends Pick<DeskProps, 'change'> {
  ruleset: Ruleset;
  entry: FullEntry;
  onDone: () => void;
}

/** Mends an entry in place, so that it keeps its player's key and its score. */
export function Correction({ entry, ruleset, change, onDone }: CorrectionProps): ReactNode {
  // The revision is the one that the form started from, so that it cannot save over a change that it has not shown.
  const [{ player, firepower, note, revision }, setFields] = useState({ ...entry, note: entry.note ?? '' });
  const [text, setText] = useState('');
  const pasted = usePasted(text, ruleset);
  const { busy, failure, run } = useAction();
  const edit = (part: Partial<FullEntry> & { note?: string }): void => setFields((all) => ({ ...all, ...part }));
  const save = (submission: FormEvent): void => {
    submission.preventDefault();
    const vehicle = text.trim() ? { text } : entry.report ? { design: entry.report.design } : { onFoot: true };
    const fields = { player, firepower, note: note.trim() || null, revision, ...vehicle };
    run(() => change('PUT', `/entries/${entry.id}`, fields).then(onDone));
  };
  return (
    <form aria-label="Correct the entry" className="max-w-2xl space-y-3 rounded-sm border p-3" onSubmit={save}>
      <div className="grid grid-cols-[1fr_auto] gap-3">
        <TextField
          label="Player"
          required
          maxLength={LIMITS.name}
          value={player}
          onChange={(typed) => edit({ player: typed })}
        />
        <Labelled label="Firepower">
          <Select value={firepower} choices={BASES} onChange={(next) => edit({ firepower: next })} />
        </Labelled>
      </div>
      <p className="text-muted text-sm">To change the vehicle too, paste its new stat block.</p>
      <PasteBox text={text} onChange={setText} className="h-28" />
      <InputMender {...pasted} ruleset={ruleset} onText={setText} />
      <TextField
        label="Note, to admit it over any findings"
        maxLength={LIMITS.notes}
        value={note}
        onChange={(typed) => edit({ note: typed })}
      />
      {failure}
      <div className="flex gap-2">
        <Button type="submit" variant="primary" disabled={busy}>
          Save the correction
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </div>
    </form>
  );
}
