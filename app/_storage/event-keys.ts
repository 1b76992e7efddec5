/** The events that this browser referees or has entered, and their keys. One item each, so that tabs do not collide. */
import { requestPersistence } from './persistence';

export interface EntryKey {
  readonly id: string;
  readonly key: string;
}

export interface KeptEvent {
  readonly id: string;
  readonly name: string;
  readonly keptAt: number;
  readonly refereeKey?: string;
  readonly entry?: EntryKey;
}

const PREFIX = 'scrutineer:event:';

export function keptEvent(id: string): KeptEvent | null {
  try {
    const kept: KeptEvent | null = JSON.parse(localStorage.getItem(PREFIX + id) ?? 'null');
    return typeof kept?.name === 'string' ? kept : null;
  } catch {
    return null;
  }
}

/** The latest first. */
export function keptEvents(): KeptEvent[] {
  try {
    const ids = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return ids.flatMap((name) => keptEvent(name.slice(PREFIX.length)) ?? []).sort((a, b) => b.keptAt - a.keptAt);
  } catch {
    return [];
  }
}

/** Says whether it was kept. If not, the link is the only copy of the key. */
export function keepEvent({ id, name }: Pick<KeptEvent, 'id' | 'name'>, keys: Partial<KeptEvent>): boolean {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ keptAt: Date.now(), ...keptEvent(id), ...keys, id, name }));
    void requestPersistence();
    return true;
  } catch {
    return false;
  }
}

export function forgetEvent(id: string): void {
  localStorage.removeItem(PREFIX + id);
}
