import { DEFAULT_RULES } from '@/lib/ruleset/packs';
import { type Command, InvalidArgumentError } from 'commander';
import { parseDivision } from './check-command';
import type { OptimizeOptions } from './optimize';

const MORE_HELP = `
It keeps the weapons, crew, accessories and tires, and the armor's type and proportions.
A new gas engine gets the smallest economy tank that gives --min-range.

Exit status:
  0  there is at least one option
  1  nothing fits, or part of the text was not understood
  2  the file could not be read or had other than one vehicle, or the call was wrong`;

function parseMinimum(text: string): number {
  if (/^(\d{1,4}(\.\d+)?|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('A minimum is a number from 0 to 9999.');
}

export function addOptimizeCommand(program: Command): void {
  program
    .command('optimize')
    .description('choose the body, chassis, suspension and plant that leave a vehicle the most armor')
    .argument('<file>', 'one stat block or design JSON; - is standard input')
    .requiredOption('--division <number>', 'the budget in thousands of dollars', parseDivision)
    .option('--rules <ids>', 'comma-separated packs and at most one format', DEFAULT_RULES)
    .option('--min-accel <mph>', 'the least acceleration', parseMinimum)
    .option('--min-hc <number>', 'the least handling class', parseMinimum)
    .option('--min-speed <mph>', 'the least top speed', parseMinimum)
    .option('--min-range <miles>', 'the least range', parseMinimum)
    .option('--json', 'print { "options": [report, ...] }, best first')
    .addHelpText('after', MORE_HELP)
    .action(async (file: string, options: OptimizeOptions) => {
      // Loaded late, so that other commands do not wait for the catalog and the reader.
      const { optimizeFile } = await import('./optimize');
      process.exitCode = await optimizeFile(file, options);
    });
}
