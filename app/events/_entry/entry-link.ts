import type { EntryKey } from '@/app/_storage/event-keys';

export function entryLink({ url }: { url: string }, { id, key }: EntryKey): string {
  return `${url}#entry=${id}.${key}`;
}

export function keyInFragment(): EntryKey | null {
  const [, id, key] = /^#entry=([\w-]*)\.?(.*)$/.exec(location.hash) ?? [];
  return id ? { id, key: key ?? '' } : null;
}
