const KEY = 'scrutineer:last-backup';

/** When this browser last exported its garage, in milliseconds since 1970, or 0 if it never has. */
export function lastBackup(): number {
  try {
    return Number(localStorage.getItem(KEY)) || 0;
  } catch {
    return 0;
  }
}

export function noteBackup(time: number): void {
  try {
    localStorage.setItem(KEY, String(time));
  } catch {
    // The file was made all the same; the reminder merely comes back early.
  }
}
