import { log } from '@/lib/server/log';
import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';

type RoutesManifest = Record<'staticRoutes' | 'dynamicRoutes', { page: string; regex: string }[]>;

/**
 * Logs each request by the name of its route, such as `/v/[id]`. Nothing that the caller wrote is logged,
 * since an address may hold an id, and a mistaken one anything at all.
 */
export function logRequests(server: Server, manifestFile: URL): void {
  const { staticRoutes, dynamicRoutes } = JSON.parse(readFileSync(manifestFile, 'utf8')) as RoutesManifest;
  const routes = [...staticRoutes, ...dynamicRoutes].map(({ page, regex }) => ({ page, pattern: new RegExp(regex) }));

  server.prependListener('request', ({ method, url = '' }, response) => {
    const [path = ''] = url.split('?', 1);
    const start = performance.now();
    response.once('close', () => {
      const status = response.writableFinished ? response.statusCode : null;
      const level = levelOf(path, status);
      if (!log.isLevelEnabled(level)) return;
      const route = routes.find(({ pattern }) => pattern.test(path))?.page ?? 'other';
      log[level]({ method, route, status, ms: Math.round(performance.now() - start) }, 'Request');
    });
  });
}

function levelOf(path: string, status: number | null): 'debug' | 'info' | 'warn' {
  if (status !== null && status >= 500) return 'warn';
  return path.startsWith('/_next/static/') ? 'debug' : 'info';
}
