import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { Button } from './button';

export const BAR = 'bg-panel mt-2 flex items-center gap-2 rounded-sm border py-1.5 pr-1.5 pl-3 text-sm shadow-lg';
export const BAR_TEXT = 'min-w-0 grow wrap-anywhere';

interface UndoBarProps {
  /** What happened. Key the bar by it, so that each deletion takes the focus. */
  children: ReactNode;
  /** Why it cannot be undone just now. */
  obstacle?: string;
  onUndo: () => void;
  onDismiss?: () => void;
}

export function UndoBar({ children, obstacle, onUndo, onDismiss }: UndoBarProps): ReactNode {
  return (
    <div className={`${BAR} border-ink`}>
      <p className={BAR_TEXT}>
        {children} {obstacle}
      </p>
      {/* The button that had the focus has gone with what it deleted. */}
      <Button size="sm" variant="primary" autoFocus disabled={!!obstacle} onClick={onUndo}>
        Undo
      </Button>
      {onDismiss && <IconButton icon="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
