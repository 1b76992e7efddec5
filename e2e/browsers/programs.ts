import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';

/** The first of these programs on the PATH. */
export function findProgram(names: string[], debianPackage: string): string {
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  throw new Error(`This test needs ${names.join(' or ')} on the PATH. On Debian: apt-get install ${debianPackage}`);
}

/** Waits for a program to print a pattern, and gives the pattern's group. */
export function announcement(child: ChildProcessWithoutNullStreams, pattern: RegExp): Promise<string> {
  let output = '';
  return new Promise((announce, fail) => {
    const read = (text: Buffer): void => {
      const found = pattern.exec((output += text))?.[1];
      if (found) announce(found);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.once('close', () => fail(new Error(`${child.spawnfile} ended before it was ready.\n${output}`)));
  });
}

/** The processes behind one browser. They have a home folder of their own, and leave nothing behind. */
export class Programs {
  readonly home = mkdtempSync(join(tmpdir(), 'scrutineer-browser-'));
  private readonly started: ChildProcess[] = [];

  constructor() {
    process.once('exit', () => this.started.forEach((child) => child.kill()));
  }

  start(program: string, args: string[], settings: Record<string, string> = {}): ChildProcessWithoutNullStreams {
    const { home } = this;
    const folders = { HOME: home, TMPDIR: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    const child = spawn(program, args, { env: { ...process.env, ...folders, ...settings } });
    // A full pipe would stop it.
    child.stdout.resume();
    child.stderr.resume();
    this.started.push(child);
    return child;
  }

  async end(): Promise<void> {
    await Promise.all(this.started.map((child) => child.kill() && once(child, 'exit')));
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
