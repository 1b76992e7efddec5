import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { findEvent } from '@/lib/server/events/store';
import { publicView } from '@/lib/server/events/views';
import { baseUrl } from '@/lib/server/http/caller';
import { PublicEvent } from './public-event';

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const event = await findEvent((await params).id);
  const about = event && { title: event.settings.name, description: `A Car Wars event: ${event.ruleset.label}.` };
  return { ...about, openGraph: about, robots: { index: false } };
}

export default async function EventPage({ params }: Props): Promise<ReactNode> {
  const event = await findEvent((await params).id);
  if (!event) notFound();
  return <PublicEvent first={await publicView(event, baseUrl(await headers()))} />;
}
