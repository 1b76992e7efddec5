'use client';

import { Suspense, useId, useState, type ReactNode } from 'react';

interface Sent {
  readonly dataset: DOMStringMap;
  /** For a `div`. React leaves it as the HTML had it, or fills it so again. */
  readonly props: { className: string; suppressHydrationWarning: true; dangerouslySetInnerHTML: { __html: string } };
}

/** Kept so that going back to the page needs no connection. */
const sentByName = new Map<string, Sent>();

function findSent(id: string, name: string): Sent | undefined {
  const element = typeof document === 'undefined' ? null : document.getElementById(id);
  if (element) {
    const { className, dataset, innerHTML } = element;
    sentByName.set(name, {
      dataset: { ...dataset },
      props: { className, suppressHydrationWarning: true, dangerouslySetInnerHTML: { __html: innerHTML } },
    });
  }
  return sentByName.get(name);
}

/** An id for an element, and that element if it came in the HTML that this tab loaded. One name has one content. */
export function useSentElement(name: string): [id: string, sent: Sent | undefined] {
  const id = useId();
  const [sent] = useState(() => findSent(id, name));
  return [id, sent];
}

/** On the server a boundary would send its contents late, where only a script can show them. */
export function WhenLoaded({ children }: { children: ReactNode }): ReactNode {
  return typeof document === 'undefined' ? children : <Suspense>{children}</Suspense>;
}

interface DrawnOnceProps {
  name: string;
  className?: string;
  children: ReactNode;
}

/**
 * For `lazy` components that have no behaviour. Next sends what a server component draws twice, as HTML and as data,
 * and a client component needs its code in the browser. These travel once, as HTML, and their code is fetched only
 * if the tab began on another page.
 */
export function DrawnOnce({ name, className, children }: DrawnOnceProps): ReactNode {
  const [id, sent] = useSentElement(name);
  if (sent) return <div id={id} {...sent.props} />;
  return (
    <div id={id} className={className}>
      <WhenLoaded>{children}</WhenLoaded>
    </div>
  );
}
