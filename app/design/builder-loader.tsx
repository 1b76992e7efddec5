'use client';

import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { notDownloaded } from '@/app/_offline/not-downloaded';
import { evaluate } from '@/lib/report/evaluate';
import { resolveRuleset } from '@/lib/ruleset/resolve';
import { Builder, type OpenDesign } from './builder';
import { Opening } from './opening';
import { Autosave } from './session/autosave';
import { historyFor } from './session/kept-history';
import { openDesign } from './session/open';
import { Session } from './session/session';

type Loaded = OpenDesign & { key: string };

async function load(query: string): Promise<Loaded> {
  const params = new URLSearchParams(query);
  const { draft, problem } = await openDesign(params);
  const eventId = params.get('event');
  const event = eventId ? await (await import('./event/for-event').catch(notDownloaded)).forEvent(eventId) : null;
  const session = new Session(historyFor(draft.id, evaluate(draft.design, resolveRuleset(event?.rules ?? draft))));
  const autosave = new Autosave(draft, session.history);
  const suffix = eventId ? `&event=${encodeURIComponent(eventId)}` : '';
  return { key: draft.id + suffix, session, autosave, problem, suffix, banner: event?.banner };
}

/** Opens the design that the address names, and another whenever the address comes to name another. */
export function BuilderLoader(): ReactNode {
  const query = useSearchParams().toString();
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const [failure, setFailure] = useState<Error>();
  const isOpen = useEffectEvent(() => loaded !== null && query === `id=${loaded.autosave.state.id}${loaded.suffix}`);
  useEffect(() => {
    if (isOpen()) return;
    let wanted = true;
    void load(query).then(
      (next) => wanted && setLoaded(next),
      (error: Error) => wanted && setFailure(error),
    );
    return () => {
      wanted = false;
    };
  }, [query]);
  const startNew = (): void => {
    // A new design stays in the event that this one is for.
    const fresh = loaded?.suffix.slice(1) ?? '';
    if (query === fresh) void load(fresh).then(setLoaded);
    else history.pushState(null, '', location.pathname + (fresh && `?${fresh}`));
  };

  if (failure) throw failure;
  if (!loaded) return <Opening />;
  const { key, ...open } = loaded;
  return <Builder key={key} {...open} onNew={startNew} />;
}
