import { build, buildIfChanged } from './lib/build';
import { runScript } from './lib/run';

void runScript(process.argv.includes('--if-changed') ? buildIfChanged : build);
