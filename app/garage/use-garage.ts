import { useCallback, useEffect, useState } from 'react';
import { loadHoldings, restoreHoldings, takeOut } from '@/app/_storage/holdings';
import { watchArrivals } from '@/app/_storage/sync/arrivals';
import type { Holdings, ShelfName } from '@/lib/garage/shelves';

export interface GarageNotice {
  readonly tone: 'info' | 'error';
  readonly text: string;
}

interface Deletion {
  readonly name: string;
  readonly taken: Holdings;
}

export interface GarageActions {
  /** Makes a change, shows the text that it gives or why it failed, and reads the garage again. */
  attempt(failure: string, change: () => Promise<string | void>): Promise<void>;
  remove(shelf: ShelfName, id: string, name: string): Promise<void>;
}

export interface GarageState extends GarageActions {
  /** As last read. It stays when storage fails afterwards, so that it can still be exported. */
  readonly holdings: Holdings | null;
  /** Why storage could not be read. */
  readonly problem: string | null;
  readonly outcome: GarageNotice | null;
  /** The name of what `undo` would bring back. */
  readonly deleted: string | null;
  undo(): Promise<void>;
  dismiss(): void;
}

function useHoldings(): Pick<GarageState, 'holdings' | 'problem'> & { refresh(): Promise<void> } {
  const [state, setState] = useState<Pick<GarageState, 'holdings' | 'problem'>>({ holdings: null, problem: null });
  const refresh = useCallback(
    () =>
      loadHoldings().then(
        (holdings) => setState({ holdings, problem: null }),
        ({ message }: Error) => setState((last) => ({ ...last, problem: message })),
      ),
    [],
  );
  // Designs are edited in other tabs, and on pages that Back returns from.
  useEffect(() => {
    const whenShown = (): void => void (document.hidden || refresh());
    void refresh();
    document.addEventListener('visibilitychange', whenShown);
    return () => document.removeEventListener('visibilitychange', whenShown);
  }, [refresh]);
  useEffect(() => watchArrivals(() => void refresh()), [refresh]);
  return { ...state, refresh };
}

export function useGarage(): GarageState {
  const { refresh, ...read } = useHoldings();
  const [outcome, setOutcome] = useState<GarageNotice | null>(null);
  const [deletions, setDeletions] = useState<readonly Deletion[]>([]);
  const latest = deletions.at(-1);

  const attempt: GarageActions['attempt'] = async (failure, change) => {
    const next = await change().then(
      (text): GarageNotice | null => (text ? { tone: 'info', text } : null),
      ({ message }: Error): GarageNotice => ({ tone: 'error', text: `${failure} ${message}` }),
    );
    await refresh();
    setOutcome(next);
  };
  const remove: GarageActions['remove'] = (shelf, id, name) =>
    attempt('Nothing was deleted.', async () => {
      const taken = await takeOut(shelf, id);
      setDeletions((earlier) => [...earlier, { name, taken }]);
    });
  const undo = (): Promise<void> =>
    attempt('It could not be put back yet.', async () => {
      if (!latest) return;
      await restoreHoldings(latest.taken);
      setDeletions((all) => all.filter((deletion) => deletion !== latest));
      return `${latest.name} is back.`;
    });
  const dismiss = (): void => (outcome ? setOutcome(null) : setDeletions([]));

  return { ...read, outcome, deleted: latest?.name ?? null, attempt, remove, undo, dismiss };
}
