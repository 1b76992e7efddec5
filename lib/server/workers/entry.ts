/** What a worker thread runs. The build bundles it as dist/tasks.mjs. */
import { isRefusal, type Refusal } from '@/lib/server/refusal';
import { TASKS, type Tasks } from './tasks';

export interface TaskCall {
  readonly task: keyof Tasks;
  readonly input: unknown;
  /** Shared with the server's thread, which sets it once the caller has left. */
  readonly stop: Int32Array;
}

/** An error loses its class and fields between threads, so a refusal travels as data. */
export type TaskOutcome = { result: unknown } | { refusal: ConstructorParameters<typeof Refusal> };

export default async function run({ task, input, stop }: TaskCall): Promise<TaskOutcome> {
  function* whileWanted<Item>(items: Iterable<Item>): Generator<Item> {
    for (const item of items) {
      if (Atomics.load(stop, 0)) throw new Error('The caller has left.');
      yield item;
    }
  }
  try {
    return { result: await TASKS[task](input as never, whileWanted) };
  } catch (error) {
    if (isRefusal(error)) return { refusal: [error.code, error.message, error.details] };
    throw error;
  }
}
