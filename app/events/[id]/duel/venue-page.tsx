import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import type { ComponentType, ReactNode } from 'react';
import { Unavailable } from '@/app/_components/site/unavailable';
import { orUnavailable } from '@/lib/server/database/access';
import { findEvent } from '@/lib/server/events/store';
import { baseUrl } from '@/lib/server/http/caller';
import type { Venue } from './_client/use-duel';

/** The server never sees a key in the address, so each page comes empty and fetches what its key opens. */
export function venuePage(
  path: string,
  Page: ComponentType<{ venue: Venue }>,
): (props: { params: Promise<{ id: string }> }) => Promise<ReactNode> {
  return async function VenuePage({ params }) {
    const { id } = await params;
    const event = await findEvent(id).catch(orUnavailable);
    if (!event) notFound();
    if (event === 'unavailable') return <Unavailable path={`/events/${encodeURIComponent(id)}/${path}`} />;
    return <Page venue={{ id, name: event.settings.name, url: `${baseUrl(await headers())}/events/${id}` }} />;
  };
}
