/** Enough for a stage's code to stay in the processor's cache, and few enough for its results to. */
const BATCH = 32;

/**
 * The items, a few at a time. On a long file, running each stage over a batch is a quarter quicker than taking each
 * vehicle through every stage. Whatever came before a failure is given before the failure is thrown.
 */
export function* inBatches<Item>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  try {
    for (const item of items) {
      if (batch.push(item) < BATCH) continue;
      const full = batch;
      batch = [];
      yield full;
    }
  } finally {
    if (batch.length > 0) yield batch;
  }
}
