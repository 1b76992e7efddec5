import { ARENAS } from '@/lib/arena/arenas';
import { DEFAULT_RULES } from '@/lib/ruleset/packs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { DuelOptions } from './duel';

const MOST = { runs: 1_000_000, seed: 2 ** 32 - 1, workers: 256 };

const MORE_HELP = `
The files hold two to six cars, cycles or trikes in all, and every duel is among all of them.
One seed always gives the same output, whatever the number of workers.

Exit status:
  0  the duels were fought, even if a vehicle is illegal
  1  part of the text was not understood, so none were
  2  a file could not be read, the vehicles cannot fight, or the call was wrong`;

function wholeNumber(what: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`${what} is a whole number from ${least} to ${most}.`);
  };
}

export function addDuelCommand(program: Command): void {
  const arena = new Option('--arena <id>', 'where they fight').choices(ARENAS.map(({ id }) => id));
  program
    .command('duel')
    .description('simulate duels, and say how often each vehicle wins')
    .argument('<file...>', 'stat blocks or design JSON; - is standard input')
    .option('--runs <number>', 'how many duels', wholeNumber('The number of runs', 1, MOST.runs), 1000)
    .option('--seed <number>', 'which dice are rolled', wholeNumber('A seed', 0, MOST.seed), 1)
    .option('--rules <ids>', 'comma-separated packs and at most one format', DEFAULT_RULES)
    .addOption(arena.default(ARENAS[0].id))
    .option(
      '--workers <number>',
      'how many threads (default: one for each core)',
      wholeNumber('The number of workers', 1, MOST.workers),
    )
    .option('--json', 'print { "runs", "seed", "draws", "vehicles": [...] }')
    .addHelpText('after', MORE_HELP)
    .action(async (files: string[], options: DuelOptions) => {
      // Loaded late, so that other commands do not wait for the catalog and the simulation.
      const { duel } = await import('./duel');
      process.exitCode = await duel(files, options);
    });
}
