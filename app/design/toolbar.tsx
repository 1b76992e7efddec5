import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { dialogOnDemand } from '@/app/_components/form/on-demand';
import { PrintControl } from '@/app/_components/print/print-control';
import { RulesControl } from '@/app/_components/rules/rules-control';
import { Button } from '@/app/_components/ui/button';
import { downloadJson } from '@/app/_components/ui/download';
import { slug } from '@/lib/catalog/table';
import { displayName } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { Field } from './fields/field';
import { NameField } from './fields/text-field';
import { HistoryButton } from './history-button';
import { DIVISION } from './session/anchors';
import { ImportControl } from './paste/import-control';
import type { Autosave, SaveState } from './session/autosave';
import { useRuleset, useSession } from './session/context';
import type { Session } from './session/session';

const ShareDialog = dialogOnDemand(async () => (await import('@/app/_components/share/share-dialog')).ShareDialog);
const VariantDialog = dialogOnDemand(async () => (await import('./variant-dialog')).VariantDialog);

const SAVE_WORDS: Readonly<Record<SaveState['status'], string>> = {
  untouched: '',
  saving: 'Saving…',
  saved: 'Saved',
  failed: 'Not saved',
};

function download(design: Design): void {
  downloadJson(`${slug(displayName(design)) || 'design'}.json`, JSON.stringify(design, null, 2));
}

function useUndoKeys({ undo, redo }: Session): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      // In a dialog the keys belong to its own fields.
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.altKey ||
        !['z', 'y'].includes(key) ||
        document.querySelector('dialog[open]')
      )
        return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [undo, redo]);
}

function SaveWord({ autosave }: { autosave: Autosave }): ReactNode {
  const status = useSyncExternalStore(autosave.subscribe, () => autosave.state.status);
  return (
    <span className="min-w-14 px-1 text-xs max-[420px]:sr-only">
      <span
        data-saved={status}
        className={status === 'failed' ? 'text-bad font-semibold' : 'text-muted apart block h-4'}
      >
        {SAVE_WORDS[status]}
      </span>
    </span>
  );
}

export function Toolbar({ autosave, onNew }: { autosave: Autosave; onNew: () => void }): ReactNode {
  const session = useSession();
  const ruleset = useRuleset();
  const id = useSyncExternalStore(autosave.subscribe, () => autosave.state.id);
  const source = useSyncExternalStore(autosave.subscribe, () => autosave.state.source);
  const [shared, setShared] = useState<Evaluation | null>(null);
  const [varying, setVarying] = useState(false);
  useUndoKeys(session);
  // A link is listed under its design, so an untouched one enters the garage with its first link.
  const onLink = (): void => void (autosave.state.status === 'untouched' && autosave.save());
  const share = (): void => setShared(session.evaluation);
  const startNew = (): void => {
    if (autosave.state.status !== 'failed' || confirm('This design is not saved. Start a new one and lose it?'))
      onNew();
  };

  return (
    <div className="py-3 lg:pb-1 lg:[&_li]:justify-end [&_[data-faulty]_select]:border-bad">
      <Field at={DIVISION} control="select" className="flex flex-wrap items-center gap-x-1 gap-y-2 sm:gap-x-3">
        <NameField
          at="name"
          aria-label="Name"
          placeholder="Name your vehicle"
          autoComplete="off"
          className="control font-display min-w-0 grow basis-40 py-0.5! text-2xl! font-semibold tracking-wide max-sm:-order-2 sm:basis-56"
        />
        <RulesControl
          value={ruleset}
          onChange={session.setRules}
          className="max-w-full max-sm:w-full lg:max-w-xl xl:max-[1400px]:max-w-md"
        />
        <div className="flex items-center gap-1 max-xl:grow max-sm:contents">
          {/* A phone has no room for eight buttons in a row, so these two go beside the name. */}
          <div className="flex max-sm:-order-1 sm:gap-1">
            <HistoryButton way="undo" label="Undo" />
            <HistoryButton way="redo" label="Redo" />
          </div>
          <div className="flex grow items-center sm:gap-1">
            <IconButton icon="download" label="Download as JSON" onClick={() => download(session.evaluation.design)} />
            <IconButton icon="copy" label="Save as a variant" onClick={() => setVarying(true)} />
            <SaveWord autosave={autosave} />
            <div className="ml-auto flex gap-1 max-sm:grow max-sm:[&>button]:grow max-sm:[&>button]:px-1!">
              <ImportControl onAnother={autosave.startAnother} />
              <Button className="min-h-9!" onClick={startNew}>
                New
              </Button>
              <PrintControl vehicle={() => session.evaluation} waitMs={4000} />
              <Button
                variant="primary"
                className="min-h-9! sm:ml-1"
                onClick={share}
                onPointerEnter={ShareDialog.preload}
              >
                Share
              </Button>
            </div>
          </div>
        </div>
      </Field>
      {varying && <VariantDialog autosave={autosave} onClose={() => setVarying(false)} />}
      {shared && (
        <ShareDialog
          evaluation={shared}
          designId={id}
          source={source}
          onLink={onLink}
          onClose={() => setShared(null)}
        />
      )}
    </div>
  );
}
