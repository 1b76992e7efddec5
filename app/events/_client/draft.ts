/** Unsent work, kept for as long as the tab is open, so that a reload or a visit to the builder loses nothing. */
import { useState } from 'react';

/** An event's settings, on their way to the form for a new one. */
export const NEXT_ROUND = 'next-round';

const itemOf = (name: string): string => `scrutineer:event-draft:${name}`;

export function readDraft<Draft>(name: string): Partial<Draft> {
  try {
    return JSON.parse(sessionStorage.getItem(itemOf(name)) ?? '{}');
  } catch {
    return {};
  }
}

/** Says whether it was kept. */
export function writeDraft(name: string, draft: object): boolean {
  try {
    sessionStorage.setItem(itemOf(name), JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

export function useDraft<Draft extends object>(name: string, blank: Draft): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState({ ...blank, ...readDraft<Draft>(name) });
  const change = (part: Partial<Draft>): void =>
    setDraft((current) => {
      const next = { ...current, ...part };
      writeDraft(name, next);
      return next;
    });
  return [draft, change];
}
