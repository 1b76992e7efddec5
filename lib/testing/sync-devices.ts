import { eachShelf, type ShelfName } from '@/lib/garage/shelves';
import { contentOf, type Copy } from '@/lib/garage/sync/copy';
import { isSameRecord, syncRound, type Base, type Ports, type Swap } from '@/lib/garage/sync/round';

export class CutOff extends Error {}

export class FakeServer {
  stored: (Copy & { version: string }) | null = null;
  writes = 0;
}

/** A browser's storage in memory, on a connection that can fail. */
export class Device {
  readonly shelves = eachShelf(() => new Map<string, unknown>());
  base: Base | undefined;
  readonly notes: Swap['note'][] = [];

  constructor(private readonly server: FakeServer) {}

  contents(shelf: ShelfName = 'designs'): Record<string, string> {
    return Object.fromEntries([...this.shelves[shelf]].map(([id, record]) => [id, contentOf(record)]));
  }

  /** `between` runs before and after each step, and may throw or change things. */
  sync(between: (step: string) => unknown = () => {}, now = 0): Promise<void> {
    const step =
      <Args extends unknown[], Result>(name: string, work: (...args: Args) => Result) =>
      async (...args: Args): Promise<Result> => {
        await between(`before ${name}`);
        const result = work(...args);
        await between(`after ${name}`);
        return result;
      };
    const { server, shelves } = this;
    const ports: Ports = {
      pull: step('pull', () => server.stored),
      push: step('push', (copy, replaces) => {
        if ((server.stored?.version ?? null) !== replaces) return false;
        server.stored = { ...copy, version: String(++server.writes) };
        return true;
      }),
      loadHoldings: step('loadHoldings', () =>
        eachShelf((shelf) => [...shelves[shelf]].map(([id, record]) => ({ id, record }))),
      ),
      swap: step('swap', ({ shelf, id, from, to, note }) => {
        if (!isSameRecord(shelves[shelf].get(id), from)) return false;
        if (to === undefined) shelves[shelf].delete(id);
        else shelves[shelf].set(id, to);
        if (note) this.notes.push(note);
        return true;
      }),
      loadBase: step('loadBase', () => this.base),
      saveBase: step('saveBase', (base, replaces) => {
        if (this.base?.stamp !== replaces?.stamp) return false;
        this.base = base;
        return true;
      }),
    };
    return syncRound(ports, now);
  }
}
