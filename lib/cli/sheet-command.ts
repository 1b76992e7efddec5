import { DEFAULT_RULES } from '@/lib/ruleset/packs';
import { type Command, Option } from 'commander';
import { parseDivision } from './check-command';
import type { SheetOptions } from './sheet';

const STATUS_HELP = `
Exit status:
  0  the PDF was written, and every vehicle is legal
  1  the PDF was written, but some vehicle is illegal or incomplete
  2  no PDF was written`;

export function addSheetCommand(program: Command): void {
  program
    .command('sheet')
    .description('print record sheets as one PDF')
    .argument('<file>', 'stat blocks or design JSON; - is standard input')
    .requiredOption('--pdf <out>', 'the file to write; - is standard output')
    .option('--rules <ids>', 'comma-separated packs and at most one format', DEFAULT_RULES)
    .option('--division <number>', 'the budget in thousands of dollars (default: no budget)', parseDivision)
    .addOption(new Option('--paper <size>').choices(['letter', 'a4']).default('letter'))
    .option('--exterior', 'print only what opponents may see')
    .option('--ledger', 'add the ledger')
    .option('--counters', 'add counters at game scale and three times that')
    .option('--colour <rrggbb>', 'the colour of the counters, if not the paint of each vehicle')
    .addHelpText('after', STATUS_HELP)
    .action(async (file: string, options: SheetOptions) => {
      // Loaded late, so that other commands do not wait for the PDF library.
      const { sheet } = await import('./sheet');
      process.exitCode = await sheet(file, options);
    });
}
