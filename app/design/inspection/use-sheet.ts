import { useSearchParams } from 'next/navigation';
import { useLayoutEffect, useRef, useState } from 'react';

interface BottomSheet {
  readonly isOpen: boolean;
  open(): void;
  close(then?: () => void): void;
}

/** A sheet that covers the page has an entry in the history, so that Back closes it and stays on the page. */
export function useSheet(): BottomSheet {
  const [isOpen, setOpen] = useState(false);
  const closing = useRef<{ then?: () => void } | null>(null);
  const query = useSearchParams().toString();

  // It listens while the sheet is closed too, since a reload closes the sheet and leaves the entry beneath.
  // A later effect would leave a moment in which Back restores the address from before the last change.
  useLayoutEffect(() => {
    const routerState: unknown = history.state;
    const onTravel = ({ state }: PopStateEvent): void => {
      setOpen(false);
      if (state !== null) return;
      history.replaceState(routerState, '', location.pathname + (query && `?${query}`) + location.hash);
      if (closing.current?.then) requestAnimationFrame(closing.current.then);
      closing.current = {};
    };
    addEventListener('popstate', onTravel);
    return () => removeEventListener('popstate', onTravel);
  }, [query]);

  return {
    isOpen,
    open() {
      if (isOpen) return;
      const { state } = history;
      // A first edit made in the sheet gives the design its address, and the router would take the old one for another
      // design. It ignores an entry with no state, which its own `replaceState` never leaves.
      History.prototype.replaceState.call(history, null, '');
      history.pushState(state, '');
      closing.current = null;
      setOpen(true);
    },
    close(then) {
      // Going back twice would leave the page.
      if (closing.current) return;
      closing.current = { then };
      history.back();
    },
  };
}
