import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from '../support/chromium';
import { BASE_PATH } from './file-host';

/** Exports for the tests, unless E2E_EDITION names a folder that was exported under the same base path. */
export default function exportEdition(): (() => void) | undefined {
  ensureChromium();
  if (process.env.E2E_EDITION) return undefined;

  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-edition-'));
  execSync(`npm run --silent export -- "${folder}" --base-path ${BASE_PATH}`, { stdio: 'inherit' });
  process.env.E2E_EDITION = folder;
  return () => rmSync(folder, { recursive: true });
}
