import type { ReactNode } from 'react';
import type { Sender, Venue, Watched } from '../_client/use-duel';
import { LinkState, Troubles } from './link-state';

interface FrameProps {
  venue: Venue;
  caption: string;
  watched: Watched;
  sender?: Sender;
  /** Troubles are told elsewhere on the page. */
  isQuiet?: boolean;
  /** Ways to the event's other pages. */
  links?: ReactNode;
  children: ReactNode;
}

export function Frame({ venue, caption, watched, sender, isQuiet, links, children }: FrameProps): ReactNode {
  return (
    <div className="mx-auto grid max-w-[110rem] grid-cols-1 gap-4 px-3 py-4 sm:px-6">
      <header className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <div className="min-w-0">
          <p className="caption">{caption}</p>
          <h1 className="text-3xl leading-none wrap-anywhere sm:text-4xl">
            <a href={`/events/${venue.id}`} className="hover:text-accent">
              {venue.name}
            </a>
          </h1>
        </div>
        <div className="flex flex-wrap items-center gap-2">
          {links}
          <LinkState link={watched.link} />
        </div>
      </header>
      <div className="bg-ground sticky top-0 z-30 empty:hidden">
        {!isQuiet && <Troubles watched={watched} sender={sender} />}
      </div>
      <noscript>The duel needs JavaScript.</noscript>
      {children}
    </div>
  );
}

export function NotStarted({ duel }: Pick<Watched, 'duel'>): ReactNode {
  return (
    duel === null && (
      <p className="drafting bg-panel rounded-sm border px-4 py-14 text-center text-lg">
        The referee has not started the duel. It will appear here by itself.
      </p>
    )
  );
}
