// npm runs this after an install in the checkout, before packing, for an install from git, and for `npx scrutineer`.
import { buildIfChanged } from './lib/build';
import { generate } from './lib/generate';
import { runScript } from './lib/run';

const { npm_command: command = '', INIT_CWD: calledFrom } = process.env;
const isShipping = ['pack', 'publish'].includes(command) || calledFrom !== process.cwd();

if (command !== 'exec') void runScript(isShipping ? buildIfChanged : generate);
