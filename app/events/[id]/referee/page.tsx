import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { orUnavailable } from '@/lib/server/database/access';
import { findEvent } from '@/lib/server/events/store';
import { Desk } from './desk';

export const metadata: Metadata = { title: 'Referee’s desk', robots: { index: false } };

/** The server never sees the key in the address, so the page comes empty and fetches what the key opens. */
export default async function RefereePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  // If the database is down, the desk's own request says so.
  if (!(await findEvent(id).catch(orUnavailable))) notFound();
  return <Desk id={id} />;
}
