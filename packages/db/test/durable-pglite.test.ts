import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// In a process of its own, since PGlite's WebAssembly is slow inside Jest's sandbox.
const COUNT_SYNCS = `
  import { openDurablePglite } from './packages/db/src/embedded/durable-pglite.ts';
  let syncs = 0;
  const pglite = await openDurablePglite(process.argv[1], () => syncs++);
  await pglite.exec('CREATE TABLE numbers (value int)');
  syncs = 0;
  for (let commit = 0; commit < 20; commit++) await pglite.exec('INSERT INTO numbers VALUES (1)');
  console.log(syncs);
  await pglite.close();`;

test('the embedded database syncs to disk at every commit', () => {
  const folder = mkdtempSync(join(tmpdir(), 'earnest-test-'));
  const syncs = execFileSync(process.execPath, [
    '--import=tsx',
    '--input-type=module',
    '-e',
    COUNT_SYNCS,
    folder,
  ]);
  rmSync(folder, { recursive: true });
  expect(Number(syncs)).toBeGreaterThanOrEqual(20);
});
