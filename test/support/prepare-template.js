import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { spawnEarnest } from './process.js';

/** Creating an embedded database takes seconds, so the suites copy one that is made once. */
export default async function prepareTemplate() {
  const hash = createHash('sha256').update(readFileSync('package-lock.json'));
  for (const file of readdirSync('prisma/migrations', { recursive: true }).filter((name) =>
    name.endsWith('.sql'),
  )) {
    hash.update(readFileSync(`prisma/migrations/${file}`));
  }
  const template =
    (process.env.TEST_TEMPLATE = `${process.cwd()}/.cache/templates/${hash.digest('hex')}`);
  if (existsSync(template)) return;
  rmSync('.cache/templates', { recursive: true, force: true });
  await (
    await spawnEarnest(['serve', '--port', '0', '--threads', '0', '--data', `${template}.new`])
  ).stop();
  renameSync(`${template}.new`, template);
}
