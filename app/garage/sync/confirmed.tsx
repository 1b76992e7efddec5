import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { useAction } from '@/app/_components/ui/use-action';

interface ConfirmedProps {
  label: string;
  confirm: string;
  act: () => Promise<void>;
  /** What it will do. */
  children: ReactNode;
}

/** An action that cannot be undone. */
export function Confirmed({ label, confirm, act, children }: ConfirmedProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const { busy, run, failure } = useAction();
  if (!asking) {
    return (
      <Button size="sm" onClick={() => setAsking(true)}>
        {label}
      </Button>
    );
  }
  return (
    <div role="group" aria-label={label} className="bg-sunken w-full space-y-2 rounded-sm border p-3">
      <p>
        <strong className="font-semibold">{label}?</strong> {children}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button
          size="sm"
          variant="danger"
          disabled={busy}
          onClick={() => run(() => act().then(() => setAsking(false)))}
        >
          {confirm}
        </Button>
        <Button size="sm" autoFocus disabled={busy} onClick={() => setAsking(false)}>
          Cancel
        </Button>
      </div>
      {failure}
    </div>
  );
}
