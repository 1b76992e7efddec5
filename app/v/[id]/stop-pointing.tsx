'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { links, useOwnLink } from './own-link';

/** Appears only in the browser that holds the sheet's key. */
export function StopPointing({ id }: { id: string }): ReactNode {
  const own = useOwnLink(id);
  const [problem, setProblem] = useState('');
  if (!own) return null;
  const stop = (): void =>
    void links()
      .then(({ pointLink }) => pointLink(own, null))
      .then(
        () => location.reload(),
        ({ message }: Error) => setProblem(message),
      );
  return (
    <div className="mt-3 space-y-2">
      <Button size="sm" onClick={stop}>
        Stop pointing at it
      </Button>
      {problem && <Notice tone="error">This sheet still points at it. {problem}</Notice>}
    </div>
  );
}
