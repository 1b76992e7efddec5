const PREFIX = 'scrutineer:dismissed-advice:';

/** What storage refused, which lasts until the page is left. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

/** A design's dismissals as stored. Being text, it changes only when they do. */
export function storedDismissals(designId: string): string {
  try {
    return unsaved.get(designId) ?? localStorage.getItem(PREFIX + designId) ?? '[]';
  } catch {
    return '[]';
  }
}

/** The keys of the advice that was dismissed. */
export function parseDismissals(stored: string): string[] {
  try {
    const keys: unknown = JSON.parse(stored);
    return Array.isArray(keys) ? keys.filter((key) => typeof key === 'string') : [];
  } catch {
    return [];
  }
}

export function setDismissed(designId: string, key: string, dismissed: boolean): void {
  const others = parseDismissals(storedDismissals(designId)).filter((other) => other !== key);
  const keys = dismissed ? [...others, key] : others;
  try {
    if (keys.length > 0) localStorage.setItem(PREFIX + designId, JSON.stringify(keys));
    else localStorage.removeItem(PREFIX + designId);
    unsaved.delete(designId);
  } catch {
    unsaved.set(designId, JSON.stringify(keys));
  }
  for (const listener of listeners) listener();
}

/** Hears of changes in other tabs too. */
export function subscribeToDismissals(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}
