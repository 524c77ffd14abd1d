import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { EARNEST } from './process.js';

/** Runs a command on this Earnest's database, stopping an embedded one meanwhile. Gives its output. */
export async function maintain(earnest, args) {
  const { databaseUrl, dataDirectory } = earnest;
  if (!databaseUrl) await earnest.process.stop();
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [EARNEST, ...args, '--data', dataDirectory],
    { env: { ...process.env, DATABASE_URL: databaseUrl } },
  );
  if (!databaseUrl) await earnest.start();
  return stdout.trim();
}
