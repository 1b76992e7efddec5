import { useMemo, useSyncExternalStore } from 'react';
import { newRecordId } from '@/app/_storage/revisions';
import { needsReferee, type DuelAction } from '@/lib/events/duel/actions';
import type { SharedDuel } from '@/lib/events/duel/api';
import { Follower, NOTHING_YET, type Following } from './follower';
import { NOTHING_SENT, Outbox, type Sending } from './outbox';

export interface Watched extends Following {
  accept(duel: SharedDuel): void;
  fetchEarlier(): Promise<void>;
}

/** With no key, it is the spectators' view. */
export function useDuel(eventId: string, key?: string): Watched {
  const follower = useMemo(() => new Follower(eventId, key), [eventId, key]);
  const state = useSyncExternalStore(
    follower.subscribe,
    () => follower.state,
    () => NOTHING_YET,
  );
  return { ...state, accept: follower.accept, fetchEarlier: follower.fetchEarlier };
}

export interface Sender extends Sending {
  /** `by` credits a kill to another than the one proposed. */
  send(action: DuelAction, by?: string | null): void;
  undo(revision: number): void;
  dismiss(): void;
}

/** `name` tells this key's unsent actions from another's in the same tab. */
export function useSender(eventId: string, name: string, key: string, { duel, accept }: Watched): Sender {
  const outbox = useMemo(() => new Outbox(eventId, { name, key }, accept), [eventId, name, key, accept]);
  const state = useSyncExternalStore(
    outbox.subscribe,
    () => outbox.state,
    () => NOTHING_SENT,
  );
  const send: Sender['send'] = (action, by) => {
    // What was meant for one phase must not be done in the next. The referee's rulings hold in any.
    const isTimed = action.type === 'end-phase' || !needsReferee(action);
    const at = duel && isTimed ? { turn: duel.turn, phase: duel.phase } : undefined;
    outbox.post({ to: 'actions', body: { key: newRecordId() + newRecordId(), action, at, by } });
  };
  return {
    ...state,
    send,
    undo: (revision) => outbox.post({ to: 'undo', body: { revision } }),
    dismiss: outbox.dismiss,
  };
}

/** The event, as the duel's pages know it. */
export interface Venue {
  readonly id: string;
  readonly name: string;
  readonly url: string;
}

/** What each part of a duel's page works with. */
export interface DuelProps {
  readonly venue: Venue;
  readonly watched: Watched;
  readonly duel: SharedDuel;
}
