'use client';

import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';

type OnDemand<Props> = ComponentType<Props> & { preload(): void };

/** A component that is downloaded when first shown. Unlike `lazy`, a failed download spares the page and can be retried. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchOnce = async (): Promise<ComponentType<Props>> => (loaded ??= await load());

  function Deferred(props: Props): ReactNode {
    const [{ Loaded, failed }, setState] = useState({ Loaded: loaded, failed: false });
    const opener = useRef<HTMLElement>(null);
    const retry = (): void => {
      // The retry button is about to go, and a dialog hands focus back to whatever had it.
      opener.current?.focus({ preventScroll: true });
      setState({ Loaded: undefined, failed: false });
    };
    useEffect(() => {
      if (Loaded || failed) return;
      opener.current = document.activeElement as HTMLElement | null;
      fetchOnce().then(
        (component) => setState({ Loaded: component, failed: false }),
        () => setState({ Loaded: undefined, failed: true }),
      );
    }, [Loaded, failed]);

    if (Loaded) return <Loaded {...props} />;
    return (
      failed && (
        <Notice tone="error" className="w-full">
          This part of the page could not be downloaded. Check the connection, then{' '}
          <button type="button" className="link" onClick={retry}>
            try again
          </button>
          .
        </Notice>
      )
    );
  }
  // A failure here is met again, and reported, when the component is shown.
  return Object.assign(Deferred, { preload: () => void fetchOnce().catch(() => undefined) });
}
