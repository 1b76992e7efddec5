import { useSyncExternalStore } from 'react';

/** Tailwind's `lg`, from which a page has room for two panes. */
const WIDE = '(min-width: 64rem)';

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** For parts of a page that are drawn in the browser only. */
export function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
}
