import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { assembleDist } from './dist';
import { sourceFingerprint } from './fingerprint';
import { generate } from './generate';
import { announce, NEXT, runNode, runQuietly } from './run';
import { bundleWorker } from './worker';

const FINGERPRINT_FILE = 'dist/built-from';

/** `run` decides whether Next's own report is shown. */
export function build(run = runNode): void {
  const fingerprint = sourceFingerprint();
  announce('1 of 3: Preparing the database code.');
  generate();
  announce('2 of 3: Building the pages. This takes a minute or two.');
  run(NEXT, ['build'], { NEXT_PUBLIC_BUILD: fingerprint });
  announce('3 of 3: Putting it together.');
  assembleDist();
  bundleWorker(fingerprint);
  writeFileSync(FINGERPRINT_FILE, fingerprint);
}

export function buildIfChanged(): void {
  const isCurrent = existsSync(FINGERPRINT_FILE) && readFileSync(FINGERPRINT_FILE, 'utf8') === sourceFingerprint();
  if (isCurrent) return;
  announce('Building Scrutineer. This is needed once, and again after an update.');
  build(runQuietly);
}
