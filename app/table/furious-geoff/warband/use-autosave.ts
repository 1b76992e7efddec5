import { useEffect, useRef, useState } from 'react';
import { saveWarband, watchWarband } from '@/app/_storage/warbands';
import type { Warband } from '@/lib/games/furious-geoff/warband';
import type { SavedWarband } from '@/lib/garage/saved-warband';

export type WarbandDraft = Omit<SavedWarband, 'updatedAt'>;

export interface WarbandAutosave {
  readonly id: string;
  readonly status:
    'Not in your garage yet' | 'Saving…' | 'Saved in your garage' | 'Deleted from your garage' | 'Not saved';
  readonly problem: string | null;
  /** Another tab saved this warband meanwhile, so this tab went on in a copy. */
  readonly forked: boolean;
  /** Saves it even if it is untouched, and gives its id. */
  save(): Promise<string>;
  /** The same, but null if the garage does not now hold it as it stands. */
  store(): Promise<string | null>;
}

interface Written {
  readonly stored: WarbandDraft;
  readonly problem: string | null;
}

const same = (a: Warband, b: Warband): boolean => JSON.stringify(a) === JSON.stringify(b);

async function write(stored: WarbandDraft, warband: Warband, deleted: boolean): Promise<Written> {
  if (stored.revision > 0 && !deleted && same(stored.warband, warband)) return { stored, problem: null };
  try {
    const saved = await saveWarband({ ...stored, warband });
    history.replaceState(null, '', `?id=${encodeURIComponent(saved.id)}`);
    return { stored: saved, problem: null };
  } catch (error) {
    return { stored, problem: error instanceof Error ? error.message : String(error) };
  }
}

/** Writes each edit to the garage, one write after another. */
export function useAutosave(draft: WarbandDraft, warband: Warband): WarbandAutosave {
  const [written, setWritten] = useState<Written>({ stored: draft, problem: null });
  const [deleted, setDeleted] = useState(false);
  const queue = useRef(Promise.resolve(written));
  const offered = useRef(draft.warband);
  const enqueue = async (): Promise<Written> => {
    offered.current = warband;
    queue.current = queue.current.then(({ stored }) => write(stored, warband, deleted));
    const result = await queue.current;
    setWritten(result);
    if (!result.problem) setDeleted(false);
    return result;
  };
  const save = (): Promise<string> => enqueue().then(({ stored }) => stored.id);
  const store = (): Promise<string | null> => enqueue().then(({ stored, problem }) => (problem ? null : stored.id));
  useEffect(() => {
    if (!same(offered.current, warband)) void save();
  });

  const { stored, problem } = written;
  const wasStored = stored.revision > 0;
  useEffect(
    () => (wasStored ? watchWarband(stored.id, (isKept) => setDeleted(!isKept)) : undefined),
    [wasStored, stored.id],
  );
  const settled = deleted ? 'Deleted from your garage' : wasStored ? 'Saved in your garage' : 'Not in your garage yet';
  const status = problem ? 'Not saved' : same(stored.warband, warband) ? settled : 'Saving…';
  return { id: stored.id, status, problem, forked: stored.id !== draft.id, save, store };
}
