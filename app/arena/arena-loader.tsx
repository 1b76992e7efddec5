'use client';

import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { warmPool } from '@/app/_components/arena/pool';
import { Arena } from './arena';
import { openSetup, type OpenedSetup } from './open-setup';
import type { StockChoice } from './setup';

export function ArenaLoader({ stock }: { stock: readonly StockChoice[] }): ReactNode {
  const [opened, setOpened] = useState<OpenedSetup | null>(null);
  useEffect(() => {
    warmPool();
    void openSetup(new URL(location.href), stock).then((found) => startTransition(() => setOpened(found)));
  }, [stock]);
  if (opened) return <Arena {...opened} stock={stock} />;
  return (
    <p role="status" className="text-muted min-h-96 text-sm">
      Opening…
    </p>
  );
}
