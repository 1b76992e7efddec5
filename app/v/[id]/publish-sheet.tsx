'use client';

import type { ReactNode } from 'react';
import { onDemand } from '@/app/_components/form/on-demand';
import { useOwnLink } from './own-link';

const Publishing = onDemand(async () => (await import('@/app/_components/share/publishing')).Publishing);

/** Appears only in the browser that holds the sheet's key. */
export function PublishSheet({ id }: { id: string }): ReactNode {
  const own = useOwnLink(id);
  return own && <Publishing link={own} className="bg-panel rounded-sm border p-3" />;
}
