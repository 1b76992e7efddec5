import { perProcess } from '@/lib/server/per-process';
import { Refusal } from '@/lib/server/refusal';
import { readSettings } from '@/lib/server/settings';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { clientAddress } from './caller';

/** It only counts, by client and minute; the limit is compared below. */
const counter = perProcess(
  'write-counter',
  () => new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: 60 }),
);

/** Call first in every route that stores something. Refuses a client that is over WRITES_PER_MINUTE. */
export function countWrite(headers: Headers): Promise<void> {
  return countAgainst(clientAddress(headers), 1);
}

/** For a writer who is allowed so many times WRITES_PER_MINUTE. */
export async function countAgainst(writer: string, shares: number): Promise<void> {
  const limit = readSettings().writesPerMinute * shares;
  if (limit === 0) return;

  const { consumedPoints, msBeforeNext } = await counter.consume(writer);
  if (consumedPoints <= limit) return;

  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  throw new Refusal('too-many-writes', `The limit is ${limit} writes a minute. Try again in ${seconds} s.`, {
    headers: { 'Retry-After': String(seconds) },
  });
}
