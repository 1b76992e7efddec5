import type { ReactNode } from 'react';

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="flex min-w-0 flex-col gap-1">
      <span className="caption">{label}</span>
      {children}
    </label>
  );
}
