import { useEffect, useState } from 'react';
import { isUnfinished } from './number-text';

interface Typing {
  readonly text: string;
  /** The value before this entry began. It comes back if the entry goes wrong, so that "120" never leaves 12. */
  readonly before: number;
  /** The value that the owner was last given. */
  readonly given: number;
  /** The owner's value, as last seen. */
  readonly seen: number;
}

interface TypedNumberOptions {
  readonly value: number;
  readonly read: (text: string) => number;
  readonly check: (value: number) => string | null;
  readonly onChange: (value: number, amends: boolean) => void;
}

interface TypedNumber {
  /** What is being typed, or null where the field shows its value. */
  readonly text: string | null;
  /** Why the text cannot be the value. */
  readonly fault: string | null;
  /** The fault to show. It waits for a number to be begun, and outlasts the text until the next press. */
  readonly refusal: string | null;
  type(text: string): void;
  /** The whole text is about to be typed over. */
  restart(): void;
  /** Drops the text, and takes this value if it is valid. */
  settle(value: number): void;
  /** Drops the text, but not the reason why it was refused. */
  abandon(): void;
}

export function useTypedNumber({ value, read, check, onChange }: TypedNumberOptions): TypedNumber {
  const [typing, setTyping] = useState<Typing | null>(null);
  const [lingering, setLingering] = useState<string | null>(null);
  // Any value but the one given comes from outside, by an undo or a fix, and ends the typing.
  if (typing && !Object.is(value, typing.seen)) setTyping(value === typing.given ? { ...typing, seen: value } : null);
  useEffect(() => {
    if (!lingering) return;
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown', 'input']) {
      addEventListener(type, () => setLingering(null), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [lingering]);

  const fault = typing && check(read(typing.text));
  const give = (next: number): void => {
    if (next !== value) onChange(next, !!typing && typing.before !== value);
  };
  return {
    text: typing?.text ?? null,
    fault,
    refusal: typing ? (isUnfinished(typing.text) ? null : fault) : lingering,
    type: (text) => {
      const before = typing?.before ?? value;
      const given = check(read(text)) ? before : read(text);
      setTyping({ text, before, given, seen: value });
      give(given);
    },
    restart: () => setTyping(typing && { ...typing, before: value }),
    settle: (next) => {
      setTyping(null);
      if (!check(next)) give(next);
    },
    abandon: () => {
      setTyping(null);
      setLingering(fault);
    },
  };
}
