import { NO_CONNECTION_PAGE, OFFLINE_PAGES } from '@/app/_offline/pages';
import { buildSync } from 'esbuild';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every browser with a service worker reads WOFF2, so the older fonts are never asked for. */
const NOT_NEEDED = /\.(map|woff)$/;

function addressesOf(folder: string, prefix: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile() && !NOT_NEEDED.test(name))
    .map((name) => prefix + name.replaceAll('\\', '/'));
}

function staticPages(): string[] {
  const pages = [...OFFLINE_PAGES, NO_CONNECTION_PAGE];
  const { routes } = JSON.parse(readFileSync('dist/.next/prerender-manifest.json', 'utf8'));
  const missing = pages.filter((page) => !(page in routes));
  if (missing.length > 0) throw new Error(`Only static pages can work offline, and not: ${missing.join(', ')}.`);
  return pages;
}

/** Writes the service worker into dist/, with the list of all that it is to store. */
export function bundleWorker(build: string): void {
  const changing = [...staticPages(), '/icon.svg', '/manifest.webmanifest', ...addressesOf('dist/public', '/')];
  const files = [
    ...addressesOf('dist/.next/static', '/_next/static/').map((url) => ({ url, revision: null })),
    ...changing.map((url) => ({ url, revision: build })),
  ];
  buildSync({
    entryPoints: ['app/_offline/worker.ts'],
    outfile: 'dist/public/sw.js',
    bundle: true,
    minify: true,
    define: { BUILD: JSON.stringify(build), FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
  });
}
