import type { Command } from 'commander';

const SHEET = 'the sheet’s link, or its id';

const SETTINGS_HELP = `
The database is the one that DATABASE_URL names, as for "serve". A server may be running.
To switch the whole library off, serve with LIBRARY=off.`;

export function addLibraryCommands(program: Command): void {
  const library = program
    .command('library')
    .description('look after the listings in the library')
    .addHelpText('afterAll', SETTINGS_HELP);
  // An id may begin with a dash.
  library
    .command('remove')
    .description('take a listing out, and keep its sheet from being published again')
    .argument('<sheet>', SHEET)
    .allowUnknownOption()
    .action(async (sheet: string) => console.log(await (await import('./library')).removeListing(sheet)));
  library
    .command('allow')
    .description('let a removed sheet be published again')
    .argument('<sheet>', SHEET)
    .allowUnknownOption()
    .action(async (sheet: string) => console.log(await (await import('./library')).allowListing(sheet)));
}
