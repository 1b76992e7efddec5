import { newDatabaseUrl } from '@/lib/server/testing/databases';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const COMMAND = resolve(__dirname, '../../dist/cli.mjs');

export interface TestServer {
  url: string;
  pid: number;
  /** What it has printed so far. */
  output(): string;
  /** Its standard error so far, if the settings gave a LOG_LEVEL. Otherwise warnings go to the test's own. */
  log(): string;
  /** Resolves to its exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

const DEFAULTS = { PUBLIC_URL: '', TRUST_PROXY: '', LIBRARY: '', WRITES_PER_MINUTE: '0', LOG_LEVEL: 'warn' };

/** Starts the built `scrutineer serve` on a free port and with a database of its own, unless they are named. */
export async function startServer(
  settings: Record<string, string> = {},
  { command = COMMAND, host = '127.0.0.1', port = 0 } = {},
): Promise<TestServer> {
  if (!existsSync(command)) throw new Error('The app is not built. Run `npm run build` first, or use `npm test`.');

  const folder = mkdtempSync(join(tmpdir(), 'scrutineer-e2e-'));
  const child = spawn(process.execPath, [command, 'serve', '--port', String(port), '--host', host], {
    cwd: folder,
    // Playwright sets FORCE_COLOR, and Node would warn of it in the log of anyone who sets NO_COLOR.
    env: { ...process.env, FORCE_COLOR: undefined, ...DEFAULTS, DATABASE_URL: newDatabaseUrl('.'), ...settings },
  });
  const ended = once(child, 'close').finally(() => rmSync(folder, { recursive: true, force: true }));
  let [output, log] = ['', ''];
  child.stderr
    .setEncoding('utf8')
    .on('data', (text) => (settings.LOG_LEVEL ? (log += text) : process.stderr.write(text)));

  const url = await new Promise<string>((announce, fail) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      const address = /Scrutineer is at (\S+)\n[^]*Ctrl\+C/.exec((output += text))?.[1];
      if (address) announce(address);
    });
    void ended.then(() => fail(new Error(`The server ended before it was ready.\n${output}${log}`)));
  });

  return {
    url,
    pid: Number(child.pid),
    output: () => output,
    log: () => log,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await ended)[0];
    },
  };
}
