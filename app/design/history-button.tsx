import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/form/icon-button';
import { REPEATS } from '@/app/_components/ui/double-tap';
import { useSelectedLate, useSession } from './session/context';

/** Undo or Redo. Each quick click is a step. */
export function HistoryButton({ way, label }: { way: 'undo' | 'redo'; label: string }): ReactNode {
  const session = useSession();
  const hasStep = useSelectedLate(({ history }) => (way === 'undo' ? history.past : history.future).length > 0);
  return <IconButton {...REPEATS} icon={way} label={label} disabled={!hasStep} onClick={session[way]} />;
}
