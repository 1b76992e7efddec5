import { isTime, refused, type StoredRecord, type RecordReading } from './reading';

/** A link made from this browser, which alone holds the key that deletes it. */
export interface SharedLink {
  /** A link is to a sheet unless it says otherwise. */
  readonly kind?: 'warband';
  /** As in `/v/:id` or `/w/:id`. */
  readonly id: string;
  readonly url: string;
  readonly deleteKey: string;
  /** The saved design or warband that it was made from, if there is one. */
  readonly designId: string | null;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
}

export function readSharedLink({ id, record }: StoredRecord): RecordReading<SharedLink> {
  const fields: Partial<SharedLink> = Object(record);
  const { url, deleteKey, designId = null, name, createdAt } = fields;
  if (typeof url !== 'string' || !/^https?:\/\/\S+$/.test(url)) return refused('Its address is not a web address.');
  if (typeof deleteKey !== 'string' || !/^[!-~]+$/.test(deleteKey)) return refused('Its key is missing or damaged.');
  if (typeof name !== 'string' || !isTime(createdAt)) return refused('Its name or its date is missing.');
  return { ok: true, value: { ...fields, id, url, deleteKey, designId, name, createdAt } };
}
