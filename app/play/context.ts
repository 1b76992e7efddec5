import { createContext, useContext } from 'react';
import type { Deed } from '@/lib/combat/actions';
import type { Situation } from '@/lib/combat/state';

/** All that a tab knows of its game, wherever that is kept. */
export interface PlayProps {
  now: Situation;
  act: (deed: Deed) => void;
  /** Given in an event’s duel, where opponents’ hits arrive by themselves and only the referee corrects a sheet. */
  heldBy?: 'player' | 'referee';
  /** In an event’s duel: why the server would refuse a deed now. Every control that acts must ask. */
  mustWait?: (deed: Deed) => string | undefined;
}

/** Names the game, so that what is entered in its forms outlasts a reload and stays out of other games. */
export const KeptUnder = createContext<string | null>(null);

/** Gives a form's `keepAs`, for `useInputs`. */
export function useKeepAs(): (form: string) => string | undefined {
  const game = useContext(KeptUnder);
  return (form) => (game === null ? undefined : `${game}:${form}`);
}
