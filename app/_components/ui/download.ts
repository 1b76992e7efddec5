/** Long enough for any browser to have begun the download. */
const KEPT_MS = 60_000;

export function downloadFile(fileName: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export function downloadJson(fileName: string, json: string): void {
  downloadFile(fileName, new Blob([json], { type: 'application/json' }));
}
