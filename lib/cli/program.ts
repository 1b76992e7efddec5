import { description, version } from '@/package.json';
import { Command, CommanderError } from 'commander';
import { addBackupCommands } from './backup-command';
import { addCheckCommand } from './check-command';
import { addDuelCommand } from './duel-command';
import { EXIT } from './exit-status';
import { addLibraryCommands } from './library-command';
import { addOptimizeCommand } from './optimize-command';
import { addServeCommand } from './serve-command';
import { addSheetCommand } from './sheet-command';
import { printable, printError } from './terminal';

function createProgram(): Command {
  const program = new Command('scrutineer').description(description).version(version).exitOverride();
  program.showHelpAfterError('Add --help to see how it is used.');
  program.configureOutput({ outputError: (text, write) => write(printable(text)) });
  addCheckCommand(program);
  addSheetCommand(program);
  addOptimizeCommand(program);
  addDuelCommand(program);
  addServeCommand(program);
  addBackupCommands(program);
  addLibraryCommands(program);
  return program;
}

/** Runs one call. A command reports a failure by throwing, and any other status through `process.exitCode`. */
export async function run(args: string[]): Promise<void> {
  // `print` hears of a failed write through its callback, but the stream also throws unless somebody listens.
  process.stdout.on('error', () => undefined);
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has printed its own message, and also throws after --help and --version.
    const isCommander = error instanceof CommanderError;
    if (!isCommander) printError(error);
    process.exitCode = isCommander && error.exitCode === 0 ? EXIT.ok : EXIT.failed;
  }
}
