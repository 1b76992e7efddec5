import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { PlayLoader } from '@/app/play/loader';
import { orUnavailable } from '@/lib/server/database/access';
import { loadSheet } from '@/lib/server/sheets';

export const dynamic = 'force-dynamic';
export const metadata: Metadata = { title: 'Play', robots: { index: false, follow: false }, referrer: 'same-origin' };

export default async function SharedPlayPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const lookup = await loadSheet(id).catch(orUnavailable);
  // A game under way has its own copy of the design.
  if (lookup === 'unavailable') redirect(`/play?sheet=${encodeURIComponent(id)}`);
  if (lookup.status === 'unknown') notFound();
  if (lookup.status === 'deleted') return <PlayLoader deleted={id} />;
  const { design, rules } = lookup.sheet;
  return <PlayLoader shared={{ id, design, rules }} />;
}
