import { DEFAULT_RULES } from '@/lib/ruleset/packs';
import { type Command, InvalidArgumentError } from 'commander';
import type { CheckOptions } from './check';

const STATUS_HELP = `
Exit status:
  0  every vehicle is legal
  1  some vehicle is illegal or incomplete
  2  a file could not be read or had no vehicle, or the call was wrong`;

export function parseDivision(text: string): number {
  const division = Number(text);
  if (Number.isFinite(division) && division > 0) return division;
  throw new InvalidArgumentError('A division is a positive number: the budget in thousands of dollars.');
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('say whether vehicles are legal, and whether their printed totals are true')
    .argument('<file...>', 'stat blocks or design JSON; - is standard input')
    .option('--rules <ids>', 'comma-separated packs and at most one format', DEFAULT_RULES)
    .option('--division <number>', 'the budget in thousands of dollars (default: no budget)', parseDivision)
    .option('--json', 'print { "vehicles": [report, ...] }')
    .addHelpText('after', STATUS_HELP)
    .action(async (files: string[], options: CheckOptions) => {
      // Zod's compiler pays for itself on a long file. It must be loaded before the schemas are.
      await import('zod/compile');
      // Loaded late, so that other commands do not wait for the catalog and the reader.
      const { check } = await import('./check');
      process.exitCode = await check(files, options);
    });
}
