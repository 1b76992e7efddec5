import { execFileSync } from 'node:child_process';

/** Runs a package's script with this Node, which needs no shell and so works on every system. */
export function runNode(script: string, args: string[], env: Record<string, string> = {}): void {
  // Standard output is kept clear: `npm pack` prints the tarball's name there.
  execFileSync(process.execPath, [script, ...args], { stdio: ['ignore', 2, 2], env: { ...process.env, ...env } });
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
