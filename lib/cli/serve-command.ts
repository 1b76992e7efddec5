import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Address } from './address';

const MAX_PORT = 65535;

const SETTINGS_HELP = `
Environment:
  DATABASE_URL       file:PATH or postgresql://... (default: a SQLite file in your data folder)
  PUBLIC_URL         the base of shared links (default: the address that the caller used)
  TRUST_PROXY        true, or the number of proxies in front of the app (default: none)
  WRITES_PER_MINUTE  from one client; 0 is no limit (default: 120)
  LIBRARY            off lets nobody publish, and shows only the stock (default: on)
  LOG_LEVEL          debug, info, warn, error or silent (default: info, or warn on a terminal)`;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number up to ${MAX_PORT}.`);
}

export function addServeCommand(program: Command): void {
  const port = new Option('--port <number>', 'the port to listen on; 0 picks a free one');
  program
    .command('serve')
    .description('run the web app and its API')
    .addOption(port.env('PORT').default(3000).argParser(parsePort))
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in', '127.0.0.1')
    .addHelpText('after', SETTINGS_HELP)
    .action(async (address: Address) => {
      // Loaded late, so that other commands do not wait for the database driver.
      const { serve } = await import('./serve');
      await serve(address);
    });
}
