import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Unavailable } from '@/app/_components/site/unavailable';
import { orUnavailable } from '@/lib/server/database/access';
import { findEvent } from '@/lib/server/events/store';
import { publicView } from '@/lib/server/events/views';
import { baseUrl } from '@/lib/server/http/caller';
import { PublicEvent } from './public-event';

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const event = await findEvent((await params).id).catch(orUnavailable);
  if (!event || event === 'unavailable') return { robots: { index: false } };
  const about = { title: event.settings.name, description: `A Car Wars event: ${event.ruleset.label}.` };
  return { ...about, openGraph: about, robots: { index: false } };
}

export default async function EventPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const event = await findEvent(id).catch(orUnavailable);
  if (!event) notFound();
  const view = event === 'unavailable' ? event : await publicView(event, baseUrl(await headers())).catch(orUnavailable);
  if (view === 'unavailable') return <Unavailable path={`/events/${encodeURIComponent(id)}`} />;
  return <PublicEvent first={view} />;
}
