import { useEffect, useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { IconButton } from '@/app/_components/form/icon-button';
import { onDemand } from '@/app/_components/form/on-demand';
import { PrintControl } from '@/app/_components/print/print-control';
import { RulesControl } from '@/app/_components/rules/rules-control';
import { Button } from '@/app/_components/ui/button';
import { downloadJson } from '@/app/_components/ui/download';
import { slug } from '@/lib/catalog/table';
import { LIMITS } from '@/lib/design/limits';
import { displayName } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { Field } from './fields/field';
import { DIVISION } from './session/anchors';
import { ImportControl } from './paste/import-control';
import type { Autosave, SaveState } from './session/autosave';
import { useRuleset, useSelected, useSession } from './session/context';
import type { Session } from './session/session';

const ShareDialog = onDemand(async () => (await import('@/app/_components/share/share-dialog')).ShareDialog);
const VariantDialog = onDemand(async () => (await import('./variant-dialog')).VariantDialog);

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

interface ToolbarProps {
  saved: SaveState;
  autosave: Autosave;
  onNew: () => void;
}

export function Toolbar({ saved, autosave, onNew }: ToolbarProps): ReactNode {
  const session = useSession();
  const ruleset = useRuleset();
  const canUndo = useSelected(({ history }) => history.past.length > 0);
  const canRedo = useSelected(({ history }) => history.future.length > 0);
  const [shared, setShared] = useState<Evaluation | null>(null);
  const { register } = useFormContext<Design>();
  const [varying, setVarying] = useState(false);
  useUndoKeys(session);
  // A link is listed under its design, so an untouched one enters the garage with its first link.
  const onLink = (): void => void (saved.status === 'untouched' && autosave.save());
  const share = (): void => setShared(session.evaluation);

  return (
    <div className="py-3 lg:pb-1 lg:[&_li]:justify-end [&_[data-faulty]_select]:border-bad">
      <Field at={DIVISION} control="select" className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <input
          aria-label="Name"
          placeholder="Name your vehicle"
          autoComplete="off"
          maxLength={LIMITS.name}
          className="control font-display grow basis-56 py-0.5! text-2xl! font-semibold tracking-wide"
          {...register('name')}
        />
        <RulesControl value={ruleset} onChange={session.setRules} className="max-w-full max-sm:w-full lg:max-w-xl" />
        <div className="flex flex-wrap items-center max-lg:grow sm:gap-1">
          <IconButton icon="undo" label="Undo" disabled={!canUndo} onClick={session.undo} />
          <IconButton icon="redo" label="Redo" disabled={!canRedo} onClick={session.redo} />
          <IconButton icon="download" label="Download as JSON" onClick={() => download(session.evaluation.design)} />
          <IconButton icon="copy" label="Save as a variant" onClick={() => setVarying(true)} />
          <span
            data-saved={saved.status}
            className={`px-1 text-xs max-[420px]:sr-only sm:min-w-14 ${saved.status === 'failed' ? 'text-bad font-semibold' : 'text-muted'}`}
          >
            {SAVE_WORDS[saved.status]}
          </span>
          <div className="ml-auto flex gap-1 max-sm:[&>button]:px-2!">
            <ImportControl onAnother={autosave.startAnother} />
            <Button className="min-h-9!" onClick={onNew}>
              New
            </Button>
            <PrintControl vehicle={() => session.evaluation} />
            <Button variant="primary" className="min-h-9! sm:ml-1" onClick={share} onPointerEnter={ShareDialog.preload}>
              Share
            </Button>
          </div>
        </div>
      </Field>
      {varying && <VariantDialog autosave={autosave} onClose={() => setVarying(false)} />}
      {shared && (
        <ShareDialog
          evaluation={shared}
          designId={saved.id}
          source={saved.source}
          onLink={onLink}
          onClose={() => setShared(null)}
        />
      )}
    </div>
  );
}
