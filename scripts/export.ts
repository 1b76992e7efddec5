import { Command } from 'commander';
import { resolve } from 'node:path';
import { exportEdition, readBasePath } from './lib/export';
import { runScript } from './lib/run';

const command = new Command('npm run export --')
  .description('Writes an edition of Scrutineer that any file host can serve.')
  .argument('<folder>', 'a new or empty folder, or one that holds an earlier export')
  .option('--base-path <path>', 'where the host will serve it, such as /cars', '/')
  .showHelpAfterError()
  .parse();

// npm runs a script in the project's folder, wherever it was called from.
const folder = resolve(process.env.INIT_CWD ?? '.', command.processedArgs[0]);

void runScript(() => exportEdition(folder, readBasePath(command.opts().basePath)));
