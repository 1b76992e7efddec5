import type { ReactNode } from 'react';
import { KeepAwake } from './keep-awake';

export default function TableLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <KeepAwake />
      {children}
    </>
  );
}
