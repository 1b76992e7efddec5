import { useState } from 'react';
import { useSession } from '../session/context';
import type { Session } from '../session/session';

/** Makes a hook like `useState`, whose value lasts as long as the design is open, even while the workshop is shut. */
export function kept<Value>(initial: (session: Session) => Value): () => [Value, (value: Value) => void] {
  const values = new WeakMap<Session, Value>();
  return function useKept() {
    const session = useSession();
    const [value, setValue] = useState(() => values.get(session) ?? initial(session));
    const keep = (next: Value): void => {
      values.set(session, next);
      setValue(next);
    };
    return [value, keep];
  };
}
