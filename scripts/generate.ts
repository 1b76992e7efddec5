import { generate } from './lib/generate';
import { runScript } from './lib/run';

void runScript(generate);
