import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { assembleDist } from './dist';
import { sourceFingerprint } from './fingerprint';
import { generate } from './generate';
import { runNode } from './run';
import { bundleWorker } from './worker';

const FINGERPRINT_FILE = 'dist/built-from';

export function build(): void {
  const fingerprint = sourceFingerprint();
  generate();
  runNode('node_modules/next/dist/bin/next', ['build'], { NEXT_PUBLIC_BUILD: fingerprint });
  assembleDist();
  bundleWorker(fingerprint);
  writeFileSync(FINGERPRINT_FILE, fingerprint);
}

export function buildIfChanged(): void {
  const isCurrent = existsSync(FINGERPRINT_FILE) && readFileSync(FINGERPRINT_FILE, 'utf8') === sourceFingerprint();
  if (!isCurrent) build();
}
