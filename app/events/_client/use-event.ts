import { useCallback, useEffect, useRef, useState } from 'react';
import type { EventView } from '@/lib/events/views';
import { bearer } from './api';

const POLL_MS = 2000;
const PATIENCE_MS = 20_000;

export interface LiveEvent<View> {
  readonly event: View | null;
  /** Why the page may be out of date. */
  readonly problem: string;
  /** The server has said that the key is wrong. No other failure says anything of the key. */
  readonly denied: boolean;
  refresh(): Promise<void>;
}

/** Follows an event. While nothing changes, the server's answers are empty. */
export function useEvent<View extends EventView>(id: string, key?: string): LiveEvent<View> {
  const [event, setEvent] = useState<View | null>(null);
  const [problem, setProblem] = useState('');
  const [denied, setDenied] = useState(false);
  const tag = useRef('');
  const queue = useRef(Promise.resolve());

  const refresh = useCallback((): Promise<void> => {
    const load = async (): Promise<void> => {
      const headers = { ...bearer(key), 'If-None-Match': tag.current };
      const response = await fetch(`/api/v1/events/${id}`, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (response.status === 304) return setProblem('');
      const body = await response.json();
      setDenied(['key-required', 'wrong-key'].includes(body.error?.code));
      if (!response.ok) return setProblem(body.error.message);
      tag.current = response.headers.get('ETag') ?? '';
      setEvent(body);
      setProblem('');
    };
    // In turn, so that an old answer never replaces a newer one.
    queue.current = queue.current.then(load).catch(() => setProblem('The server cannot be reached. Still trying.'));
    return queue.current;
  }, [id, key]);

  useEffect(() => {
    let following = true;
    const follow = async (): Promise<void> => {
      for (let first = true; following; first = false) {
        if (first || !document.hidden) await refresh();
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    };
    void follow();
    return () => {
      following = false;
    };
  }, [refresh]);

  return { event, problem, denied, refresh };
}
