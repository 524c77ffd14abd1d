// Runs Jest with TEST_DATABASE_URL set, starting a throwaway server if it was not.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './postgres-server.js';

const postgres = process.env.TEST_DATABASE_URL ? undefined : await startPostgres();
const env = { ...process.env, TEST_DATABASE_URL: postgres?.url ?? process.env.TEST_DATABASE_URL };
const { status } = spawnSync('npm', ['run', 'jest', '--', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env,
});
postgres?.stop();
process.exitCode = status ?? 1;
