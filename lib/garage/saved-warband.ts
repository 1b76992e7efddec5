import { warbandShape, type Warband } from '@/lib/games/furious-geoff/warband';
import { isTime, refused, type StoredRecord, type RecordReading } from './reading';

export interface SavedWarband {
  readonly id: string;
  readonly warband: Warband;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
  /** Counts the saves, as a design's does. */
  readonly revision: number;
}

export function readSavedWarband({ id, record }: StoredRecord): RecordReading<SavedWarband> {
  const fields: Partial<SavedWarband> = Object(record);
  const { updatedAt, revision } = fields;
  const parsed = warbandShape.safeParse(fields.warband);
  if (!parsed.success) return refused(parsed.error.issues[0]?.message ?? 'It is not a warband.');
  if (!isTime(updatedAt) || typeof revision !== 'number') return refused('It does not say when it was saved.');
  return { ok: true, value: { ...fields, id, warband: parsed.data, updatedAt, revision } };
}
