import type { ReactNode } from 'react';

interface FoldProps {
  title: string;
  /** What is set inside, so that nothing counts unseen. */
  inForce?: string;
  children: ReactNode;
}

/** The rarer fields of a form, out of the way until they are wanted. */
export function Fold({ title, inForce, children }: FoldProps): ReactNode {
  return (
    <details className="rounded-sm border px-3">
      <summary className="cursor-pointer py-2.5 text-sm font-medium">
        {title}
        {inForce && <span className="text-warn">: {inForce}</span>}
      </summary>
      <div className="grid grid-cols-1 gap-1.5 pb-3">{children}</div>
    </details>
  );
}
