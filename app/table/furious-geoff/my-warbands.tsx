'use client';

import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { useWarbands } from './use-warbands';
import { WarbandLine } from './warband-line';

export function MyWarbands(): ReactNode {
  const found = useWarbands();
  if (!found) return <p className="text-muted text-sm">Opening…</p>;
  if (found.problem) return <Notice tone="error">{found.problem}</Notice>;
  if (found.saved.length === 0)
    return <p className="text-muted text-sm">None yet. Those you build are kept in your garage.</p>;
  return (
    <div className="-my-2 divide-y">
      {found.saved.map(({ id, warband }) => (
        <WarbandLine key={id} id={id} warband={warband} />
      ))}
    </div>
  );
}
