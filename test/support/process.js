import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const EARNEST = fileURLToPath(new URL('../../apps/cli/dist/earnest.js', import.meta.url));

/** A test's server is too short-lived to repay optimising the database's WebAssembly. A benchmark's is not. */
const NODE_FLAGS = process.env.JEST_WORKER_ID ? ['--liftoff-only'] : [];

/** Starts the built command, and resolves once its standard error matches `ready`. */
export function spawnEarnest(args, { env = {}, ready = / is ready.*\n/ } = {}) {
  // A developer's own DATABASE_URL must never be touched by a test.
  const child = spawn(process.execPath, [...NODE_FLAGS, EARNEST, ...args], {
    env: { ...process.env, DATABASE_URL: '', ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'close');
  let output = '';
  const running = {
    pid: child.pid,
    output: () => output,
    exited,
    /** Resolves with the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (data) => ready.test((output += data)) && resolve(running));
    exited.then(([code]) =>
      reject(new Error(`earnest ${args[0]} exited with ${code}:\n${output}`)),
    );
  });
}
