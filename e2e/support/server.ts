import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const COMMAND = resolve(__dirname, '../../dist/cli.mjs');

export interface TestServer {
  url: string;
  pid: number | undefined;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts the built `scrutineer serve` on a free port, with a database of its own unless the settings name one. */
export async function startServer(settings: Record<string, string> = {}): Promise<TestServer> {
  if (!existsSync(COMMAND)) throw new Error('The app is not built. Run `npm run build` first, or use `npm test`.');

  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-e2e-'));
  const defaults = { DATABASE_URL: 'file:test.db', PUBLIC_URL: '', TRUST_PROXY: '', WRITES_PER_MINUTE: '0' };
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0'], {
    cwd: folder,
    env: { ...process.env, ...defaults, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit').then(() => rmSync(folder, { recursive: true, force: true }));

  const url = await new Promise<string>((announce, fail) => {
    let output = '';
    child.stdout.on('data', (chunk) => {
      const address = /Scrutineer is at (\S+)\n/.exec((output += chunk))?.[1];
      if (address) announce(address);
    });
    void ended.then(() => fail(new Error(`The server ended before it was ready.\n${output}`)));
  });

  return {
    url,
    pid: child.pid,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await ended;
    },
  };
}
