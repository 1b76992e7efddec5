import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { fetchWarband, loadWarband } from '@/app/_storage/warbands';
import { checkWarband, warbandName, type Warband } from '@/lib/games/furious-geoff/warband';
import type { TableProps } from './table';

async function invited(query: URLSearchParams): Promise<Warband | null> {
  const [id, from] = [query.get('id'), query.get('from')];
  if (from) return fetchWarband(from);
  if (!id) return null;
  const found = await loadWarband(id);
  if (!found.ok) throw new Error(found.problem);
  const [fault] = checkWarband(found.value.warband);
  if (fault) throw new Error(`It is not legal. ${fault.message}`);
  return found.value.warband;
}

/** Brings in the warband that the address names, as soon as a game is being set up. */
export function Invitation({ game, dispatch }: TableProps): ReactNode {
  const [{ waiting, problem }, setOutcome] = useState<{ waiting?: Warband; problem?: string }>({});
  const settingUp = game.phase === 'setup';
  const receive = useEffectEvent((warband: Warband | null) => {
    setOutcome(warband && !settingUp ? { waiting: warband } : {});
    if (!warband || !settingUp) return;
    // Or a reload would bring it back after it was removed.
    history.replaceState(null, '', location.pathname);
    const present = game.warbands.some((other) => JSON.stringify(other) === JSON.stringify(warband));
    if (!present) dispatch({ type: 'join', warband });
  });
  useEffect(() => {
    let wanted = true;
    invited(new URLSearchParams(location.search)).then(
      (warband) => wanted && receive(warband),
      ({ message }: Error) => wanted && setOutcome({ problem: message }),
    );
    return () => {
      wanted = false;
    };
  }, [settingUp]);

  if (problem) return <Notice tone="error">That warband could not be opened. {problem}</Notice>;
  if (!waiting) return null;
  return (
    <Notice tone="info">
      <p className="wrap-anywhere">
        A game is under way. To play with {warbandName(waiting)}, choose New game at the foot of this page.
      </p>
    </Notice>
  );
}
