export class DownloadError extends Error {}

/** For a failed `import()`, whose own message names only a script's address. */
export function notDownloaded(cause: unknown): never {
  throw new DownloadError('Part of the app could not be downloaded. Check the connection, and try again.', { cause });
}
