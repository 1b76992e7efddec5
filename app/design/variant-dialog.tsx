import { useState, type FormEvent, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { LIMITS } from '@/lib/design/limits';
import { displayName } from '@/lib/design/queries';
import { markedName } from '@/lib/garage/saved-design';
import type { Autosave } from './session/autosave';
import { useEvaluation, useSession } from './session/context';

/** Editing goes on in a new garage entry. Edits are saved as they are made, so the original can also be put back. */
export function VariantDialog({ autosave, onClose }: { autosave: Autosave; onClose: () => void }): ReactNode {
  const { replaceUnder } = useSession();
  const { design, ruleset } = useEvaluation();
  const [name, setName] = useState(markedName(displayName(design), 'variant'));
  const [putsBack, setPutsBack] = useState(false);
  const { opened } = autosave;
  const isChanged =
    opened &&
    !(
      isSameDesign(opened.design, design) &&
      opened.ruleset.rules === ruleset.rules &&
      opened.ruleset.division === ruleset.division
    );
  const original = putsBack ? opened : undefined;
  const isTaken = [design.name, original?.design.name].includes(name.trim());
  const save = (event: FormEvent): void => {
    event.preventDefault();
    if (isTaken) return;
    if (original) replaceUnder(original.ruleset, original.design);
    void autosave.save();
    autosave.startAnother();
    replaceUnder(ruleset, { ...design, name: name.trim() });
    onClose();
  };
  return (
    <Dialog title="Save as a variant" onClose={onClose}>
      <form onSubmit={save} className="space-y-3 text-sm">
        <p className="wrap-anywhere">
          {displayName(design)} stays in the garage, and you go on in a copy under this name.
        </p>
        <input
          data-focus
          required
          aria-label="The variant’s name"
          aria-invalid={isTaken}
          autoComplete="off"
          maxLength={LIMITS.name}
          className="control w-full"
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
        {isTaken && (
          <p role="alert" className="text-bad">
            Give it a name of its own, so that you can tell the two apart.
          </p>
        )}
        {isChanged && (
          <Checkbox checked={putsBack} onChange={setPutsBack}>
            Put the original back as it was when I opened it
          </Checkbox>
        )}
        <div className="flex justify-end">
          <Button type="submit" variant="primary">
            Save the variant
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
