'use client';

import { useState, useSyncExternalStore } from 'react';
import type * as z from 'zod/mini';
import { forgetKeysUnder, readGame, writeGame } from '@/app/_storage/games';

/** Any of a calculator's inputs as starting values. With `keepAs`, what is entered survives a reload. */
export type Starting<Inputs> = Partial<Inputs> & { readonly keepAs?: string };

const neverChanges = () => (): void => undefined;

function parseKept<Inputs>(schema: z.ZodMiniType<Inputs>, text: string | null): Inputs | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

/** Forgets what was entered under every `keepAs` that starts so. */
export function forgetInputs(start: string): void {
  forgetKeysUnder(`aid:${start}`);
}

/** A starting value that changes, such as the speed on a live sheet, replaces what was entered for it. */
export function useInputs<Inputs extends object>(
  schema: z.ZodMiniType<Inputs>,
  defaults: Inputs,
  { keepAs, ...given }: Starting<Inputs>,
): [Inputs, (change: Partial<Inputs>) => void] {
  const key = keepAs && `aid:${keepAs}`;
  const kept = useSyncExternalStore(
    neverChanges,
    () => (key ? readGame(key) : null),
    () => null,
  );
  const [entered, setEntered] = useState<Partial<Inputs>>({});
  const [known, setKnown] = useState<Record<string, unknown>>(given);
  const starting = Object.entries(given).filter(([, value]) => value !== undefined);
  const changed = starting.filter(([name, value]) => !Object.is(known[name], value));
  if (changed.length > 0) {
    setKnown(given);
    setEntered({ ...entered, ...Object.fromEntries(changed) });
  }
  const inputs = { ...defaults, ...parseKept(schema, kept), ...Object.fromEntries(starting), ...entered };
  const enter = (change: Partial<Inputs>): void => {
    setEntered({ ...entered, ...change });
    if (key) writeGame(key, JSON.stringify({ ...inputs, ...change }));
  };
  return [inputs, enter];
}
