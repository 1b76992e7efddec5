import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

interface BottomSheet {
  readonly isOpen: boolean;
  open(): void;
  close(then?: () => void): void;
}

/** A sheet that covers the page has an entry in the history, so that Back closes it and stays on the page. */
export function useSheet(): BottomSheet {
  // The router's state for the entry beneath the open sheet.
  const [beneath, setBeneath] = useState<{ state: unknown } | null>(null);
  const closing = useRef<{ then?: () => void } | null>(null);
  const query = useSearchParams().toString();

  const onTravel = useEffectEvent(({ state }: PopStateEvent): void => {
    setBeneath(null);
    if (state !== null) return;
    history.replaceState(beneath?.state, '', location.pathname + (query && `?${query}`));
    if (closing.current?.then) requestAnimationFrame(closing.current.then);
  });
  useEffect(() => {
    if (!beneath) return;
    const listener = (event: PopStateEvent): void => onTravel(event);
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, [beneath]);

  return {
    isOpen: beneath !== null,
    open() {
      if (beneath) return;
      const { state } = history;
      // A first edit made in the sheet gives the design its address, and the router would take the old one for another
      // design. It ignores an entry with no state, which its own `replaceState` never leaves.
      History.prototype.replaceState.call(history, null, '');
      history.pushState(state, '');
      closing.current = null;
      setBeneath({ state });
    },
    close(then) {
      // Going back twice would leave the page.
      if (closing.current) return;
      closing.current = { then };
      history.back();
    },
  };
}
