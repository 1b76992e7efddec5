import { createContext, use, useSyncExternalStore } from 'react';
import type { Evaluation } from '@/lib/report/evaluate';
import type { Ruleset } from '@/lib/ruleset/resolve';
import type { Session } from './session';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This component belongs inside the builder.');
  return session;
}

/** Renders again only when the selected value changes, so select a primitive or a part of the design. */
export function useSelected<Value>(select: (session: Session) => Value): Value {
  const session = useSession();
  return useSyncExternalStore(session.subscribe, () => select(session));
}

/** As `useSelected`, but after the totals. Never for the value of a control, which must answer at once. */
export function useSelectedLate<Value>(select: (session: Session) => Value): Value {
  const session = useSession();
  return useSyncExternalStore(session.subscribeLate, () => select(session));
}

export function useEvaluation(): Evaluation {
  return useSelected(({ evaluation }) => evaluation);
}

export function useRuleset(): Ruleset {
  return useSelected(({ evaluation }) => evaluation.ruleset);
}
