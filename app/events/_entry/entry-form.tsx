import { useRouter } from 'next/navigation';
import { useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Segmented } from '@/app/_components/form/segmented';
import { InputMender } from '@/app/_components/reading/input-mender';
import { PasteBox } from '@/app/_components/reading/paste-box';
import { PrintedOtherwise } from '@/app/_components/reading/reading-notes';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { RuleLink } from '@/app/_components/vehicle/findings';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { newDesignId, saveDesign } from '@/app/_storage/designs';
import { useDraft } from '@/app/events/_client/draft';
import { useAction } from '@/app/_components/ui/use-action';
import { TextField } from '@/app/events/_settings/text-field';
import { LIMITS } from '@/lib/design/limits';
import type { Design } from '@/lib/design/schema';
import { unexcused } from '@/lib/events/faults';
import type { EntryFields } from '@/lib/events/fields';
import { inspect, type Inspection } from '@/lib/events/inspection';
import type { EventView, FullEntry } from '@/lib/events/views';
import { vehicleOf } from '@/lib/notation/input';
import { describeMismatch, realMismatches } from '@/lib/report/mismatches';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { dollars } from '@/lib/stats/format';
import { BASES, entryDraftName, type EntryDraft } from './entry-draft';
import { GarageChoice } from './garage-choice';
import { Objections } from './objections';
import { SEVERAL, usePasted } from './use-pasted';
import { useEventRuleset } from './use-ruleset';

const SOURCES = [
  { value: 'text', label: 'Stat block' },
  { value: 'design', label: 'Garage or builder' },
  { value: 'foot', label: 'On foot' },
] as const;

function draftOf(entry: FullEntry | null): EntryDraft {
  const { player = '', firepower = 'weapons', report, text } = entry ?? {};
  return {
    player,
    firepower,
    source: report && !text ? 'design' : 'text',
    text: text ?? '',
    design: report?.design ?? null,
  };
}

function fieldsOf({ player, firepower, source, text, design }: EntryDraft): EntryFields {
  if (source === 'foot') return { player, firepower, onFoot: true };
  if (source === 'text' ? !text.trim() : !design) throw new Error('Paste or choose a vehicle first.');
  return source === 'text' ? { player, firepower, text } : { player, firepower, design };
}

function Preview({
  event,
  ruleset,
  report,
  objections,
}: { event: EventView; ruleset: Ruleset } & Inspection): ReactNode {
  const router = useRouter();
  const { failure, run } = useAction();
  const openInBuilder = async (design: Design): Promise<void> => {
    const { rules, division } = ruleset;
    const { id } = await saveDesign({ id: newDesignId(), revision: 0, design, rules, division });
    router.push(`/design?id=${id}&event=${event.id}`);
  };
  if (!report) return null;
  return (
    <section aria-label="Inspection" className="space-y-3 rounded-sm border p-3">
      <div role="status" className="flex flex-wrap items-center justify-between gap-3">
        <p className="min-w-0 wrap-anywhere">
          <span className="font-display block text-2xl font-semibold">{report.name}</span>{' '}
          <span className="text-muted text-sm">{dollars(report.stats.cost)}</span>
        </p>
        <Stamp verdict={report.verdict} label={ruleset.label} size="sm" />
        <PrintedOtherwise {...report} className="basis-full text-sm" />
      </div>
      <Objections report={report} objections={objections} />
      <Button size="sm" onClick={() => run(() => openInBuilder(report.design))}>
        {report.verdict === 'legal' ? 'Open in the builder' : 'Mend it in the builder'}
      </Button>
      {failure}
    </section>
  );
}

interface EntryFormProps {
  event: EventView;
  /** The entry that this one would replace. */
  entry: FullEntry | null;
  onSubmit: (fields: EntryFields) => Promise<void>;
  children?: ReactNode;
}

export function EntryForm({ event, entry, onSubmit, children }: EntryFormProps): ReactNode {
  const [draft, change] = useDraft(entryDraftName(event.id), draftOf(entry));
  const { busy, failure, run } = useAction();
  const { player, source, firepower, design } = draft;
  const ruleset = useEventRuleset(event);
  const pasted = usePasted(source === 'text' ? draft.text : '', ruleset);
  const inspection = useMemo(
    () => inspect(source === 'design' ? design && vehicleOf(design) : pasted.vehicle, firepower, ruleset),
    [source, design, pasted, firepower, ruleset],
  );
  const outstanding = unexcused(inspection.faults, entry?.excused ?? []);
  const isStillAdmitted = inspection.faults.length > 0 && outstanding.length === 0;
  // A confirmation is of these very differences, and lapses when they change.
  const differences = inspection.report && realMismatches(inspection.report).map(describeMismatch).join(' ');
  const [confirmed, setConfirmed] = useState('');
  const setText = (text: string): void => change({ text });
  const submit = (submission: FormEvent): void => {
    submission.preventDefault();
    run(async () => {
      if (differences && confirmed !== differences && outstanding.length === 0)
        throw new Error(
          'Its printed totals differ from ours. Correct the stat block, or confirm that we have read it rightly.',
        );
      await onSubmit(fieldsOf(draft));
    });
  };
  return (
    <form className="space-y-4" onSubmit={submit}>
      <TextField
        label="Your name"
        required
        maxLength={LIMITS.name}
        value={player}
        onChange={(typed) => change({ player: typed })}
      />
      <Segmented label="Vehicle" value={source} choices={SOURCES} onChange={(next) => change({ source: next })} />
      {source === 'text' && (
        <>
          <PasteBox text={draft.text} onChange={setText} className="h-36" />
          {pasted.isSeveral && <Notice tone="warning">{SEVERAL}</Notice>}
          <InputMender {...pasted} ruleset={ruleset} onText={setText} />
        </>
      )}
      {source === 'design' && <GarageChoice eventId={event.id} onChoose={(chosen) => change({ design: chosen })} />}
      <Preview event={event} ruleset={ruleset} {...inspection} />
      {isStillAdmitted && <Notice tone="info">The referee’s admission covers these findings.</Notice>}
      {differences && (
        <Checkbox checked={confirmed === differences} onChange={(checked) => setConfirmed(checked ? differences : '')}>
          This is my vehicle as read here, although its printed totals differ
        </Checkbox>
      )}
      {source === 'foot' ? (
        <p className="text-muted text-sm">
          Whoever kills you, or makes you surrender, scores a whole vehicle’s points.
        </p>
      ) : (
        <div className="space-y-1.5">
          <p className="caption">Firepower kills against you</p>
          <Segmented
            label="Firepower kills against you"
            value={firepower}
            choices={BASES}
            onChange={(next) => change({ firepower: next })}
          />
          <p className="text-muted text-sm">
            {firepower === 'weapons'
              ? 'You lose your firepower points when your weapons can no longer hurt anyone.'
              : 'Whoever stops your vehicle takes your firepower points too. It suits a ram car.'}{' '}
            <RuleLink id="firepower-kills" newTab>
              The ruling
            </RuleLink>
          </p>
        </div>
      )}
      {failure}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" disabled={busy}>
          {entry ? 'Replace my entry' : 'Enter'}
        </Button>
        {children}
      </div>
    </form>
  );
}
