import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export const BASE_PATH = '/cars';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
};

/** Serves a folder under the base path, and knows nothing of the app. */
export class FileHost {
  reachable = true;
  /** Every address that it had no file for, and every one that lacked its closing slash. */
  readonly missed: string[] = [];

  private readonly server = createServer((request, response) => {
    if (this.reachable) this.answer(new URL(request.url ?? '/', this.origin), response);
    else request.socket.destroy();
  });

  private constructor(private readonly folder: string) {}

  static async of(folder: string): Promise<FileHost> {
    const host = new FileHost(folder);
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    return host;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private answer({ pathname, search }: URL, response: ServerResponse): void {
    const file = join(this.folder, pathname.slice(BASE_PATH.length).replace(/\/$/, '/index.html'));
    const found = pathname.startsWith(BASE_PATH) ? statSync(file, { throwIfNoEntry: false }) : undefined;
    if (found?.isFile()) {
      // Nothing may come from the browser's ordinary cache, so that only the worker can pass an offline test.
      const headers = {
        'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
        'cache-control': 'no-store',
      };
      response.writeHead(200, headers).end(readFileSync(file));
      return;
    }
    this.missed.push(pathname);
    if (found) response.writeHead(301, { location: `${pathname}/${search}` }).end();
    else response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync(join(this.folder, '404.html')));
  }
}
