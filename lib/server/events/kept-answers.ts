/** Answers that are worked out once. Each is named by counters from the database, so it holds for any server. */
import { LRUCache } from 'lru-cache';
import { perProcess } from '@/lib/server/per-process';
import { readSettings } from '@/lib/server/settings';

/** Counted in characters of the rows that an answer was made from. An answer takes several times as much memory. */
const MOST_KEPT = 8_000_000;

/** A restored backup can wind the counters back. */
const KEPT_MS = 10 * 60_000;

const answers = perProcess(
  'event-answers',
  () => new LRUCache<string, { answer: unknown }>({ maxSize: MOST_KEPT, ttl: KEPT_MS }),
);
const underWay = perProcess('event-answers-under-way', () => new Map<string, Promise<unknown>>());

type Name = readonly (string | number)[];

const keyOf = (name: Name): string => JSON.stringify([readSettings().database.url, ...name]);

export function keptAnswer<Answer>(name: Name, size: number, workOut: () => Answer): Answer {
  const key = keyOf(name);
  const kept = answers.get(key);
  if (kept) return kept.answer as Answer;
  const answer = workOut();
  answers.set(key, { answer }, { size });
  return answer;
}

/** Those who ask while it is being fetched share the one fetch. A failure is not kept. */
export async function keptFetch<Answer>(
  name: Name,
  fetch: () => Promise<{ answer: Answer; size: number }>,
): Promise<Answer> {
  const key = keyOf(name);
  const kept = answers.get(key);
  if (kept) return kept.answer as Answer;
  if (!underWay.has(key)) {
    const fetching = fetch().then(({ answer, size }) => {
      answers.set(key, { answer }, { size });
      return answer;
    });
    underWay.set(
      key,
      fetching.finally(() => underWay.delete(key)),
    );
  }
  return underWay.get(key) as Promise<Answer>;
}
