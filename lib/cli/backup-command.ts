import type { Command } from 'commander';

const SETTINGS_HELP = `
The database is the one that DATABASE_URL names, as for "serve". A server may be running.`;

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('save everything in the database to one file')
    .argument('<out>', 'the file to write')
    .addHelpText('after', SETTINGS_HELP)
    .action(async (out: string) => (await import('./backup')).backup(out));
  program
    .command('restore')
    .description('add what a backup has and the database lacks')
    .argument('<file>', 'a file that "backup" wrote, from SQLite or PostgreSQL')
    .addHelpText('after', SETTINGS_HELP)
    .action(async (file: string) => (await import('./backup')).restore(file));
}
