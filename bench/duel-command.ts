import { spawnSync } from 'node:child_process';
import { COMMAND } from '@/e2e/support/server';
import { STOCK } from '@/lib/stock/stat-blocks';
import { time, type Benchmark } from './harness';

/** The two plain cars of Division 15; the others are a trike and a van. */
const CARS = ['Arbiter', 'Dry County'];

export const duelCommand: Benchmark = {
  name: 'duel-command',
  *run() {
    const input = STOCK.flatMap(({ text }) => (CARS.some((name) => text.startsWith(name)) ? text : [])).join('\n\n');
    const fight = (): void => {
      const call = [COMMAND, 'duel', '-', '--runs', '1000', '--workers', '1', '--json'];
      const { status, stderr } = spawnSync(process.execPath, call, { input, encoding: 'utf8' });
      if (status !== 0) throw new Error(`The duels were not fought. ${stderr}`);
    };
    yield { name: '1,000 duels of two Division 15 cars, one worker', samples: time(fight, 1), target: 10_000 };
  },
};
