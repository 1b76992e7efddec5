import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { Notice } from '@/app/_components/ui/notice';
import { watchDesign } from '@/app/_storage/designs';
import { AutosaveContext } from './autosave-context';
import { DesignForm } from './design-form';
import { Inspection } from './inspection/inspection';
import type { Autosave } from './session/autosave';
import { SessionContext, useSelected } from './session/context';
import { useKeptHistory } from './session/kept-history';
import type { Session } from './session/session';
import { Toolbar } from './toolbar';
import { TotalsBar } from './totals/totals-bar';

const Doubts = onDemand(async () => (await import('./paste/doubts')).Doubts);

export interface OpenDesign {
  readonly session: Session;
  readonly autosave: Autosave;
  /** Why this is not the design that the address asked for. */
  readonly problem?: string;
  /** For a design being built for an event: what its address ends with, and the way back. */
  readonly suffix: string;
  readonly banner?: ReactNode;
}

function useAutosave({ session, autosave }: OpenDesign): void {
  useEffect(() => session.subscribe(() => autosave.offer(session.evaluation)), [session, autosave]);
  useEffect(() => {
    const warn = (event: Event): void => {
      if (['saving', 'failed'].includes(autosave.state.status)) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [autosave]);
}

function Refusal(): ReactNode {
  const refusal = useSelected((session) => session.refusal);
  return (
    refusal && (
      <Notice tone="error" className="bg-panel! fixed inset-x-3 bottom-20 z-30 mx-auto max-w-xl shadow-lg">
        That change was not made. {refusal}
      </Notice>
    )
  );
}

function Notices({ autosave, problem, suffix, banner }: OpenDesign): ReactNode {
  // Each edit passes through "saving", which changes nothing here.
  const saved = useSyncExternalStore(autosave.subscribe, () => autosave.settled);
  const hasDoubts = useSelected(({ evaluation }) => !!evaluation.design.doubts);
  const stored = saved.status === 'saved';
  // The address names the saved design, so that a reload returns to it.
  useEffect(() => {
    const address = `?id=${saved.id}${suffix}`;
    if (stored && location.search !== address) history.replaceState(null, '', address);
  }, [stored, saved.id, suffix]);
  const wasStored = stored || saved.deleted;
  useEffect(() => (wasStored ? watchDesign(saved.id, autosave.noteKept) : undefined), [wasStored, saved.id, autosave]);
  const warning = saved.deleted
    ? 'Another tab or device deleted this design. An edit here will save it again.'
    : problem;
  return (
    <div className="my-2 space-y-2 empty:hidden">
      {banner}
      {hasDoubts && <Doubts />}
      {warning && saved.status === 'untouched' && <Notice tone="warning">{warning}</Notice>}
      {saved.forked && (
        <Notice tone="info">
          Another tab or device changed this design, so your edits here are saved as a separate copy.
        </Notice>
      )}
      {saved.status === 'failed' && (
        <Notice tone="error">
          Your edits are not being saved. {saved.problem} Download or share the design to keep it.
        </Notice>
      )}
    </div>
  );
}

export function Builder(props: OpenDesign & { onNew: () => void }): ReactNode {
  useAutosave(props);
  useKeptHistory(props.session, props.autosave);
  return (
    <SessionContext value={props.session}>
      <Toolbar autosave={props.autosave} onNew={props.onNew} />
      <Notices {...props} />
      <TotalsBar />
      <div className="mt-3 flex flex-col gap-3 lg:grid lg:grid-cols-[minmax(0,11fr)_minmax(0,10fr)] lg:items-start lg:pb-6">
        <DesignForm />
        <AutosaveContext value={props.autosave}>
          <Inspection />
        </AutosaveContext>
      </div>
      <Refusal />
    </SessionContext>
  );
}
