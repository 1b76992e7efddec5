import type { RefereeView } from '@/lib/events/views';

/** What each part of the referee's desk works with. */
export interface DeskProps {
  readonly event: RefereeView;
  readonly refereeKey: string;
  /** Calls a route below the event's own, then fetches the event again, whether the call worked or not. */
  readonly change: (method: string, path: string, body?: object) => Promise<Response>;
  readonly refresh: () => Promise<void>;
}
