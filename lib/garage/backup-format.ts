/** What a backup is, and how it is written. Reading one needs the decoders, which the garage's page does without. */
import { eachShelf, SHELVES, type Holdings } from './shelves';

export const KIND = 'scrutineer-garage';
export const VERSION = 1;
export const LARGEST_BACKUP_MB = 50;

/** Whether it was meant as one, whole or damaged. */
export function isBackup(text: string): boolean {
  return text.includes(`"${KIND}"`);
}

export function writeBackup(holdings: Holdings, now: Date): string {
  const shelves = eachShelf((shelf) =>
    holdings[shelf].map((entry) => ({
      id: entry.id,
      unreadable: !SHELVES[shelf].read(entry).ok || undefined,
      record: entry.record ?? null,
    })),
  );
  return `${JSON.stringify({ kind: KIND, version: VERSION, exportedAt: now.toISOString(), shelves })}\n`;
}
