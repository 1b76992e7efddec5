import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { HAS_SERVER, withoutServer } from '@/app/_offline/edition';
import { EventsLoader } from './events-loader';

export const metadata: Metadata = {
  title: 'Run an event',
  description: 'Take Car Wars entries by link, have them inspected, and keep score by AVRO’s rulings.',
};

export default function EventsPage(): ReactNode {
  if (!HAS_SERVER) {
    return (
      <DeadEnd title="Events need a server">
        {withoutServer('Entries and scoreboards need')} Players can still send you self-contained links, or stat blocks
        to check.
      </DeadEnd>
    );
  }
  return (
    <div className="mx-auto max-w-6xl px-3 py-4 sm:px-6 sm:py-6">
      <h1 className="text-3xl sm:text-4xl">Run an event</h1>
      <p className="text-muted mt-1 mb-4 max-w-2xl text-sm">
        Players enter by a link, and each design is inspected as it arrives. Only you see it; opponents get its exterior
        when you say so. No account is needed.
      </p>
      <noscript>This page needs JavaScript.</noscript>
      <EventsLoader />
    </div>
  );
}
