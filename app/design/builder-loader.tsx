'use client';

import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Builder, type OpenDesign } from './builder';
import { Opening } from './opening';
import { Autosave } from './session/autosave';
import { openDesign } from './session/open';
import { Session } from './session/session';

type Loaded = OpenDesign & { key: string };

async function load(query: string): Promise<Loaded> {
  const { draft, problem } = await openDesign(new URLSearchParams(query));
  const session = new Session(draft.design, draft);
  return { key: draft.id, session, autosave: new Autosave(draft, session.evaluation), problem };
}

/** Opens the design that the address names, and another whenever the address comes to name another. */
export function BuilderLoader(): ReactNode {
  const query = useSearchParams().toString();
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const isOpen = useEffectEvent(() => loaded !== null && query === `id=${loaded.autosave.state.id}`);
  useEffect(() => {
    if (isOpen()) return;
    let wanted = true;
    void load(query).then((next) => wanted && setLoaded(next));
    return () => {
      wanted = false;
    };
  }, [query]);
  const startNew = (): void => {
    if (query) history.pushState(null, '', location.pathname);
    else void load('').then(setLoaded);
  };

  if (!loaded) return <Opening />;
  const { key, ...open } = loaded;
  return <Builder key={key} {...open} onNew={startNew} />;
}
