'use client';

import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { Dialog } from './dialog';

/** `preload` tells whether the code has arrived. A failure there is met again, and reported, when it is shown. */
type OnDemand<Props> = ComponentType<Props> & { preload(): Promise<boolean> };

/** A quick download is over before this shows. */
const LATE = '[dialog:has(&)]:transition-opacity [dialog:has(&)]:delay-200 [dialog:has(&)]:starting:opacity-0';

/** A component that is downloaded when first shown. Unlike `lazy`, a failed download spares the page and can be retried. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: (failure: ReactNode, props: Props) => ReactNode = (failure) => failure,
): OnDemand<Props> {
  let loaded: ComponentType<Props> | undefined;
  const preload = (): Promise<boolean> =>
    load().then(
      (component) => !!(loaded = component),
      () => false,
    );

  function Deferred(props: Props): ReactNode {
    const [{ Loaded, failed }, setState] = useState({ Loaded: loaded, failed: false });
    useEffect(() => {
      if (!Loaded && !failed) void preload().then((arrived) => setState({ Loaded: loaded, failed: !arrived }));
    }, [Loaded, failed]);

    if (Loaded) return <Loaded {...props} />;
    const failure = failed && (
      <Notice tone="error" className="w-full">
        This part of the page could not be downloaded. Check the connection, then{' '}
        <button type="button" className="link" onClick={() => setState({ Loaded, failed: false })}>
          try again
        </button>
        .
      </Notice>
    );
    return meanwhile(failure, props);
  }
  return Object.assign(Deferred, { preload });
}

/** The same for a dialog. Another holds its place, so that the page beneath cannot change while it is on its way. */
export function dialogOnDemand<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): OnDemand<Props> {
  return onDemand(load, (failure, { onClose }) => (
    <Dialog title={failure ? 'Not loaded' : 'Loading…'} onClose={onClose}>
      {/* With the focus on Close, a space that was typed ahead would press it. */}
      <div data-focus tabIndex={-1} className="outline-none">
        {failure || <p className={LATE}>Waiting for the connection.</p>}
      </div>
    </Dialog>
  ));
}
