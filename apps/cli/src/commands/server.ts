import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { RecoveryOptions } from '../server/recover-admin';
import type { ServeOptions } from '../server/serve';

// The server's modules load only when these commands run, so that file commands start fast.
export function addServerCommands(program: Command): void {
  const threads = (fewest: number): Option =>
    new Option(
      '--threads <count>',
      `How many large jobs, and how many small ones, to compute at once.${fewest === 0 ? ' With 0, leave all jobs to other workers.' : ''}`,
    )
      .argParser(wholeNumber(fewest, 256))
      .default(Math.max(1, availableParallelism() - 1));

  program
    .command('serve')
    .description(
      'Serves the dashboard and /graphql, with a worker. Set DATABASE_URL to use a PostgreSQL server.',
    )
    .option(
      '--data <folder>',
      'Where the embedded database and the first admin token are kept.',
      'earnest-data',
    )
    .option(
      '--port <port>',
      'The port to listen on; 0 takes any free one.',
      wholeNumber(0, 65535),
      3000,
    )
    .option('--host <address>', 'The address to listen on.', '127.0.0.1')
    .addOption(
      new Option('--public-url <url>', 'The address that people use, if a proxy stands in front.')
        .env('EARNEST_PUBLIC_URL')
        .argParser(origin),
    )
    .addOption(
      new Option(
        '--rate-limit <count>',
        'Requests a minute from each token, person or address. Unless set: 30,000, and no limit for programs on this machine.',
      )
        .env('EARNEST_RATE_LIMIT')
        .argParser(wholeNumber(1, 1e9)),
    )
    .option('--demo', 'Load and analyse a simulated district.')
    .addOption(threads(0))
    .action(async (options: ServeOptions) => (await import('../server/serve')).serve(options));

  program
    .command('worker')
    .description('Runs one more worker on the PostgreSQL server that DATABASE_URL names.')
    .addOption(threads(1))
    .action(async (options: { threads: number }) =>
      (await import('../server/work')).work(options.threads),
    );

  program
    .command('recover-admin')
    .description(
      'Makes an email address an admin, and prints a one-time link that sets their password. On the embedded database, stop Earnest first.',
    )
    .argument('<email>', 'The address that they sign in with.')
    .option('--data <folder>', 'Where the embedded database is kept.', 'earnest-data')
    .addOption(
      new Option('--public-url <url>', 'The address that people use.')
        .env('EARNEST_PUBLIC_URL')
        .argParser(origin)
        .default('http://127.0.0.1:3000'),
    )
    .action(async (email: string, options: RecoveryOptions) =>
      (await import('../server/recover-admin')).recover(email, options),
    );
}

function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest)
      return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${lowest} to ${highest}.`);
  };
}

function origin(text: string): string {
  if (URL.canParse(text) && /^https?:\/\/[^/]+\/?$/.test(text)) return new URL(text).origin;
  throw new InvalidArgumentError(
    'Give an address without a path, such as https://earnest.example.org.',
  );
}
