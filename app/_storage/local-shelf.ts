import type { StoredRecord } from '@/lib/garage/reading';
import { explain, type ShelfStore } from './store';

/** Records in localStorage, which a page can read as it is drawn. One item each, so that tabs do not collide. */
export class LocalShelf implements ShelfStore {
  constructor(
    private readonly prefix: string,
    private readonly afterWrite?: () => void,
  ) {}

  /** Null if it is missing or storage is blocked, and the bare text if it is not JSON. */
  get(id: string): unknown {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.prefix + id);
      return JSON.parse(text ?? 'null');
    } catch {
      return text;
    }
  }

  set(id: string, record: unknown): void {
    localStorage.setItem(this.prefix + id, JSON.stringify(record));
    this.afterWrite?.();
  }

  entries(): StoredRecord[] {
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
      return names.map((name) => name.slice(this.prefix.length)).map((id) => ({ id, record: this.get(id) }));
    } catch {
      return [];
    }
  }

  addAll(additions: readonly StoredRecord[]): void {
    try {
      for (const { id, record } of additions) this.set(id, record);
    } catch (cause) {
      this.removeAll(additions.map(({ id }) => id));
      throw explain(cause);
    }
  }

  removeAll(ids: readonly string[]): void {
    for (const id of ids) localStorage.removeItem(this.prefix + id);
    this.afterWrite?.();
  }
}
