import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { findEvent } from '@/lib/server/events/store';
import { Desk } from './desk';

export const metadata: Metadata = { title: 'Referee’s desk', robots: { index: false } };

/** The server never sees the key in the address, so the page comes empty and fetches what the key opens. */
export default async function RefereePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  if (!(await findEvent(id))) notFound();
  return <Desk id={id} />;
}
