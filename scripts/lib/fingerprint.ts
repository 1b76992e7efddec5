import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['app', 'assets', 'lib', 'prisma', 'public', 'scripts'];
const SETTINGS_FILE = /^(package(-lock)?\.json|tsconfig\.json|.*\.config\.\w+|instrumentation\.ts|proxy\.ts)$/;
const NOT_A_SOURCE = /^lib[\\/]generated|\.test\.tsx?$/;

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile());
}

/** A hash of everything that a build is made from. */
export function sourceFingerprint(): string {
  const settings = readdirSync('.').filter((name) => SETTINGS_FILE.test(name));
  const sources = SOURCE_FOLDERS.filter((folder) => existsSync(folder)).flatMap(filesUnder);
  const hash = createHash('sha256');
  for (const file of [...settings, ...sources].filter((path) => !NOT_A_SOURCE.test(path)).sort()) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}
