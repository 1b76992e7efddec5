import { clientAddress } from '@/lib/server/http/caller';
import { perProcess } from '@/lib/server/per-process';
import { Refusal } from '@/lib/server/refusal';
import type { Caller } from './pool';

/** Being drawn or waiting, for one client. */
export const MOST_DRAWINGS = 12;

/** Counts a PDF or a picture against its client, so that one with too many in hand is refused and no other is. */
export async function asDrawing<Result>({ headers }: Caller, draw: () => Promise<Result>): Promise<Result> {
  const inHand = perProcess('drawings', () => new Map<string, number>());
  const client = clientAddress(headers);
  const count = (): number => inHand.get(client) ?? 0;
  if (count() >= MOST_DRAWINGS) {
    const message = `The server is drawing ${MOST_DRAWINGS} sheets for this address already. Try again in a few seconds.`;
    throw new Refusal('busy', message, { headers: { 'Retry-After': '3' } });
  }
  inHand.set(client, count() + 1);
  try {
    return await draw();
  } finally {
    if (count() > 1) inHand.set(client, count() - 1);
    else inHand.delete(client);
  }
}
