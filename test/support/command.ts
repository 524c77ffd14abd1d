import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { EARNEST } from './process.js';

/** Runs the built command in a scratch folder that holds `files`, given by name. */
export function runCommand(args, files = {}, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'earnest-test-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const { status, stdout, stderr } = spawnSync(process.execPath, [EARNEST, ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, DATABASE_URL: '', ...env },
    maxBuffer: Infinity,
  });
  rmSync(cwd, { recursive: true });
  return {
    status,
    stdout,
    stderr,
    rows: Papa.parse(stdout, { header: true, skipEmptyLines: true }).data,
  };
}
