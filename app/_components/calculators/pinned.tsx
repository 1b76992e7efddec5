import type { ReactNode } from 'react';

/** A long form whose answer stays in sight, where the screen has room. A field that gains focus scrolls clear of it. */
export function Pinned({ answer, children }: { answer: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-2 **:scroll-mt-56">
      <div className="top-0 z-20 [@media(min-height:36rem)]:sticky">{answer}</div>
      {children}
    </div>
  );
}
