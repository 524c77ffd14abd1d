// Runs Turborepo with all telemetry off, first installing the dependencies if this is a fresh clone.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';

const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  CHECKPOINT_DISABLE: '1',
};

try {
  if (!existsSync('node_modules/turbo')) {
    execSync('npm ci --ignore-scripts --include=dev --loglevel=error', { stdio: 'inherit', env });
  }
  const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
  const options = ['--output-logs=errors-only'];
  // Standard output is kept clear for `npm pack`, which prints the archive's name there.
  execFileSync(process.execPath, [turbo, 'run', ...process.argv.slice(2), ...options], {
    stdio: ['ignore', 2, 2],
    env,
  });
} catch (error) {
  process.exitCode = error.status ?? 1;
}
