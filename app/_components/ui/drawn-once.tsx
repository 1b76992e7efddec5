'use client';

import { Suspense, useId, useState, type ReactNode } from 'react';

/** React leaves the contents of such an element as the HTML had them. */
export const AS_SENT = { suppressHydrationWarning: true, dangerouslySetInnerHTML: { __html: '' } } as const;

/** An id for an element, and that element if it came in the page's HTML. */
export function useSentElement(): [id: string, sent: HTMLElement | null] {
  const id = useId();
  const [sent] = useState(() => (typeof document === 'undefined' ? null : document.getElementById(id)));
  return [id, sent];
}

/** On the server a boundary would send its contents late, where only a script can show them. */
export function WhenLoaded({ children }: { children: ReactNode }): ReactNode {
  return typeof document === 'undefined' ? children : <Suspense>{children}</Suspense>;
}

/**
 * For `lazy` components that have no behaviour. Next sends what a server component draws twice, as HTML and as data,
 * and a client component needs its code in the browser. These travel once, as HTML, and their code is fetched only
 * if the router draws the page, as on going back to it.
 */
export function DrawnOnce({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const [id, sent] = useSentElement();
  if (sent) return <div id={id} className={className} {...AS_SENT} />;
  return (
    <div id={id} className={className}>
      <WhenLoaded>{children}</WhenLoaded>
    </div>
  );
}
