import { dependencies } from '@/package.json';
import { buildSync } from 'esbuild';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Next's list of the manifests that its server reads. */
const SERVER_FILES = '.next/required-server-files.json';
const ONLY_FOR_BUILDING = /\.(js\.map|nft\.json)$/;

/** Gathers the built app, the command and the workers' tasks into dist/, which runs on any system with the dependencies installed. */
export function assembleDist(): void {
  rmSync('dist', { recursive: true, force: true });
  const { files } = JSON.parse(readFileSync(SERVER_FILES, 'utf8')) as { files: string[] };
  const needed = [...files, SERVER_FILES, '.next/server', '.next/static', 'next.config.js', 'assets', 'public'];
  for (const path of needed.filter((path) => existsSync(path))) copy(path, join('dist', path));
  restorePackageNames('dist/.next/server');
  bundleCommand();
}

function copy(from: string, to: string): void {
  cpSync(from, to, { recursive: true, filter: (path) => !ONLY_FOR_BUILDING.test(path) });
}

/** Turbopack loads external packages through links named `name-<hash>`, and npm leaves links out of a tarball. */
function restorePackageNames(folder: string): void {
  const hashedName = new RegExp(`"(${Object.keys(dependencies).join('|')})-[0-9a-f]{16}`, 'g');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = join(folder, name);
    if (!file.endsWith('.js') || !statSync(file).isFile()) continue;
    writeFileSync(file, readFileSync(file, 'utf8').replace(hashedName, '"$1'));
  }
}

function bundleCommand(): void {
  buildSync({
    entryPoints: { cli: 'lib/cli/main.ts', tasks: 'lib/server/workers/entry.ts', duels: 'lib/cli/duel-worker.ts' },
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    // Each command loads only its own code and packages.
    splitting: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync('dist/cli.mjs', 0o755);
}
