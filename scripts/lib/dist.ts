import { dependencies } from '@/package.json';
import { buildSync } from 'esbuild';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Gathers the built app, the command and the workers' tasks into dist/, which runs on any system with the dependencies installed. */
export function assembleDist(): void {
  rmSync('dist', { recursive: true, force: true });
  copy('.next/standalone/.next', 'dist/.next');
  copy('.next/standalone/server.js', 'dist/server.js');
  for (const folder of ['.next/static', 'assets', 'public'].filter((path) => existsSync(path))) {
    copy(folder, join('dist', folder));
  }
  restorePackageNames('dist/.next/server');
  bundleCommand();
}

function copy(from: string, to: string): void {
  cpSync(from, to, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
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
