import { NO_CONNECTION_PAGE, OFFLINE_PAGES } from '@/app/_offline/pages';
import { buildSync } from 'esbuild';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every browser with a service worker reads WOFF2, so the older fonts are never asked for. */
const NOT_NEEDED = /\.(map|woff)$/;

function addressesOf(folder: string, prefix: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile() && !NOT_NEEDED.test(name))
    .map((name) => prefix + name.replaceAll('\\', '/'));
}

interface Edition {
  readonly name: 'server' | 'static';
  readonly basePath: string;
  /** The folder that is served at the base path, and the one that holds Next's hashed files. */
  readonly root: string;
  readonly hashed: string;
  /** The addresses of the pages and the public files, below the base path. */
  readonly paths: readonly string[];
}

function staticPages(isStatic: (page: string) => boolean): string[] {
  const pages = [...OFFLINE_PAGES, NO_CONNECTION_PAGE];
  const missing = pages.filter((page) => !isStatic(page));
  if (missing.length > 0) throw new Error(`Only static pages can work offline, and not: ${missing.join(', ')}.`);
  return pages;
}

function writeWorker(build: string, { name, basePath, root, hashed, paths }: Edition): void {
  const files = [
    ...addressesOf(hashed, `${basePath}/_next/static/`).map((url) => ({ url, revision: null })),
    ...[...paths, '/icon.svg', '/stock.svg', '/manifest.webmanifest'].map((path) => ({
      url: basePath + path,
      revision: build,
    })),
  ];
  const constants = {
    BUILD: build,
    FILES: files,
    'process.env.NODE_ENV': 'production',
    'process.env.SCRUTINEER_EDITION': name,
    'process.env.SCRUTINEER_BASE_PATH': basePath,
  };
  buildSync({
    entryPoints: ['app/_offline/worker.ts'],
    outfile: join(root, 'sw.js'),
    bundle: true,
    minify: true,
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
  });
}

/** Writes the service worker into dist/, with the list of all that it is to store. */
export function bundleWorker(build: string): void {
  const { routes } = JSON.parse(readFileSync('dist/.next/prerender-manifest.json', 'utf8'));
  const paths = [...staticPages((page) => page in routes), ...addressesOf('dist/public', '/')];
  writeWorker(build, { name: 'server', basePath: '', root: 'dist/public', hashed: 'dist/.next/static', paths });
}

/** The same for an exported edition, in which each page is a folder. */
export function bundleStaticWorker(build: string, root: string, basePath: string): void {
  const pages = staticPages((page) => existsSync(join(root, page, 'index.html')));
  const paths = [...pages.map((page) => page.replace(/\/?$/, '/')), ...addressesOf('public', '/')];
  writeWorker(build, { name: 'static', basePath, root, hashed: join(root, '_next/static'), paths });
}
