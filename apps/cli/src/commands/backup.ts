import type { Command } from 'commander';

const DATA = [
  '--data <folder>',
  "The embedded database's folder, if DATABASE_URL is not set.",
  'earnest-data',
] as const;

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description(
      'Writes the whole installation to one file. On the embedded database, stop the server first.',
    )
    .argument('<file>', 'The file to write.')
    .option(...DATA)
    .action(async (file: string, { data }: { data: string }) =>
      (await import('../server/backup')).backup(file, data),
    );

  program
    .command('restore')
    .description('Loads a backup into an empty database, embedded or on a server.')
    .argument('<file>', 'The backup.')
    .option(...DATA)
    .action(async (file: string, { data }: { data: string }) =>
      (await import('../server/backup')).restore(file, data),
    );
}
