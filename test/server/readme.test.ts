import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEarnest } from '../support/earnest';
import { EARNEST } from '../support/process.js';

const [, commandLine, api] = [
  ...readFileSync('README.md', 'utf8').matchAll(/```sh\n([^]*?)```/g),
].map(([, code]) => code);
const hasTools = ['curl', 'jq'].every((tool) => spawnSync(tool, ['--version']).status === 0);

(hasTools ? test : test.skip)("the README's examples work, and agree with each other", async () => {
  const earnest = await startEarnest();
  const cwd = mkdtempSync(join(tmpdir(), 'earnest-test-'));
  try {
    symlinkSync(earnest.dataDirectory, join(cwd, 'earnest-data'));
    const script = `set -e\nnpx() { shift; "$NODE" "$EARNEST" "$@"; }\n${commandLine}${api}`;
    const env = { ...process.env, NODE: process.execPath, EARNEST, URL: earnest.url };
    const { data } = JSON.parse(
      execFileSync('bash', ['-c', script], { cwd, env, stdio: 'pipe', encoding: 'utf8' }),
    );
    const flagged = readFileSync(join(cwd, 'results.csv'), 'utf8').match(/,true\b/g).length;
    expect(data.run).toEqual({ status: 'SUCCEEDED', error: null, resultCount: 5000 });
    expect(data.flags.totalCount).toBe(flagged);
    expect(readFileSync(join(cwd, 'gaming.csv'), 'utf8')).toMatch(/^student_id,lesson,status/);
  } finally {
    rmSync(cwd, { recursive: true });
    await earnest.stop();
  }
});
