import type { Design } from '@/lib/design/schema';
import type { Basis } from '@/lib/events/fields';

export type EntrySource = 'text' | 'design' | 'foot';

export interface EntryDraft {
  readonly player: string;
  readonly firepower: Basis;
  readonly source: EntrySource;
  readonly text: string;
  /** From the garage or the builder. */
  readonly design: Design | null;
  /** The entry that it replaces, or null for a further player's. */
  readonly entryId?: string | null;
}

export const BASES = [
  { value: 'weapons', label: 'By weapons' },
  { value: 'mobility', label: 'By mobility' },
] as const;

export const entryDraftName = (eventId: string): string => `entry:${eventId}`;
