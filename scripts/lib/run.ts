import { execFileSync, spawnSync } from 'node:child_process';

export const NEXT = 'node_modules/next/dist/bin/next';

/** Runs a package's script with this Node, which needs no shell and so works on every system. */
export function runNode(script: string, args: string[], env: Record<string, string> = {}): void {
  // Standard output is kept clear: `npm pack` prints the tarball's name there.
  execFileSync(process.execPath, [script, ...args], { stdio: ['ignore', 2, 2], env: { ...process.env, ...env } });
}

/** As `runNode`, but what the script prints is shown only if it fails. */
export function runQuietly(script: string, args: string[], env: Record<string, string> = {}, cwd?: string): void {
  const { status, signal, error, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  if (status === 0) return;
  const ending = signal ? `was stopped by ${signal}` : 'failed. The messages above say why';
  throw new Error(`${stdout}${stderr}\nThe build ${ending}.`);
}

/** Says what is going on, and keeps standard output clear. */
export function announce(step: string): void {
  console.error(step);
}

/** Runs the body of a script, and reports a failure as one message. */
export async function runScript(main: () => void | Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
