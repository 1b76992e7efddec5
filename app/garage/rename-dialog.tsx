import { useState, type FormEvent, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { LIMITS } from '@/lib/design/limits';

interface RenameDialogProps {
  name: string;
  onRename: (name: string) => void;
  onClose: () => void;
}

export function RenameDialog({ name, onRename, onClose }: RenameDialogProps): ReactNode {
  const [entered, setEntered] = useState(name);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (entered.trim() !== name) onRename(entered.trim());
    onClose();
  };
  return (
    <Dialog title="Rename" onClose={onClose}>
      <form onSubmit={submit} className="flex gap-2">
        <input
          data-focus
          aria-label="Name"
          autoComplete="off"
          maxLength={LIMITS.name}
          className="control grow"
          value={entered}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setEntered(target.value)}
        />
        <Button type="submit" variant="primary">
          Save
        </Button>
      </form>
    </Dialog>
  );
}
