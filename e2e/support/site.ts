import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { COMMAND } from './server';

const built = (file: string): string => readFileSync(join(dirname(COMMAND), file), 'utf8');
const reversed = (text: string): string => [...text].reverse().join('');

/** What a later build would name otherwise: its ids, and the address of every script. */
function renamings(): [now: string, later: string][] {
  const ids = [built('built-from'), built('.next/BUILD_ID')];
  return [['static/chunks/', 'static/laters/'], ...ids.map((id): [string, string] => [id, reversed(id)])];
}

const asLaterBuild = (text: string): string =>
  renamings().reduce((all, [now, later]) => all.replaceAll(now, later), text);
const asThisBuild = (text: string): string =>
  renamings().reduce((all, [now, later]) => all.replaceAll(later, now), text);

/** The app behind a proxy of the test's own, which can go down, or begin to serve a later build. */
export class ProxiedSite {
  state: 'up' | 'unreachable' | 'bad gateway' = 'up';
  updated = false;

  private readonly proxy = createServer((request, response) => {
    if (this.state === 'unreachable') request.socket.destroy();
    else if (this.state === 'bad gateway') response.writeHead(502).end();
    else if (this.updated && request.url?.includes('static/chunks/')) response.writeHead(404).end();
    else this.pass(request, response).catch(() => response.destroy());
  });

  private constructor(private readonly app: string) {}

  static async before(app: string): Promise<ProxiedSite> {
    const site = new ProxiedSite(app);
    await once(site.proxy.listen(0, '127.0.0.1'), 'listening');
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.proxy.close().closeAllConnections();
  }

  private async pass(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = await fetch(this.app + asThisBuild(request.url ?? '/'));
    const type = answer.headers.get('content-type') ?? 'text/plain';
    const body = Buffer.from(await answer.arrayBuffer());
    // Nothing may come from the browser's ordinary cache, so that only the worker can pass a test.
    response.writeHead(answer.status, { 'content-type': type, 'cache-control': 'no-store' });
    response.end(this.updated && /text|javascript/.test(type) ? asLaterBuild(body.toString()) : body);
  }
}
