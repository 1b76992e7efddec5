import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { COMMAND } from '@/e2e/support/server';
import type { Benchmark } from './harness';

/** Has the command report its own peak memory, in kilobytes, as it ends. */
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const blocks = readFileSync('lib/testing/cases.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => (JSON.parse(line) as { text: string }).text);

async function check(count: number): Promise<{ milliseconds: number; megabytes: number }> {
  const input = Array.from({ length: count }, (_, index) => blocks[index % blocks.length]).join('\n\n');
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_MEMORY, COMMAND, 'check', '--json', '-'], {
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  child.stdin.end(input);
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  if (status !== 1) throw new Error(`Some of the blocks are illegal, yet the status was ${status}. ${errors}`);
  return { milliseconds: performance.now() - start, megabytes: Number(errors) / 1024 };
}

export const checkCommand: Benchmark = {
  name: 'check-command',
  async *run() {
    for (const count of [5_000, 10_000, 20_000]) {
      const { milliseconds, megabytes } = await check(count);
      const targets = count === 10_000;
      yield { name: `${count} stat blocks: time`, samples: [milliseconds], target: targets ? 10_000 : undefined };
      yield {
        name: `${count} stat blocks: peak memory`,
        unit: 'MB',
        samples: [megabytes],
        target: targets ? 300 : undefined,
      };
    }
  },
};
