import type { EntryKey } from '@/app/_storage/event-keys';

export function entryLink({ url }: { url: string }, { id, key }: EntryKey): string {
  return `${url}#entry=${id}.${key}`;
}

export function keyInLink(link: string): EntryKey | null {
  const [, id, key] = /#entry=([\w-]*)\.?(.*)$/.exec(link) ?? [];
  return id ? { id, key: key ?? '' } : null;
}

export const keyInFragment = (): EntryKey | null => keyInLink(location.hash);
