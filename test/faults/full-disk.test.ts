import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startEarnest } from '../support/earnest';
import { expectWhole, submit } from '../support/faults';
import { startPostgres } from '../support/postgres-server.js';

// A small disk of our own, which only root can mount.
const disk = mkdtempSync(join(tmpdir(), 'earnest-disk-'));
const mounted =
  spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=250m,mode=755', 'tmpfs', disk]).status === 0;
afterAll(() => {
  if (mounted) execFileSync('umount', ['--lazy', disk]);
  rmSync(disk, { recursive: true });
});

(mounted ? test : test.skip).each(['embedded', 'server'])(
  'a full disk loses nothing that was acknowledged (%s)',
  async (database) => {
    const postgres = database === 'server' ? await startPostgres(disk) : undefined;
    const earnest = await startEarnest({ serverUrl: postgres?.url ?? '', parentFolder: disk });
    try {
      const before = await submit(earnest.admin, 'before');
      const flagCount = await expectWhole(earnest.admin, before);
      const during = await submit(earnest.admin, 'during');
      const { bavail, bsize } = statfsSync(disk);
      try {
        writeFileSync(join(disk, 'filler'), Buffer.alloc(bavail * bsize));
      } catch {
        // The import took the last of it.
      }
      await expect(earnest.admin.upload('more.csv', randomBytes(40 << 20))).rejects.toThrow();
      await setTimeout(500);

      rmSync(join(disk, 'filler'));
      await earnest.process.stop('SIGKILL');
      postgres?.restart();
      await earnest.start();
      await expectWhole(earnest.admin, before, flagCount);
      await expectWhole(earnest.admin, during, flagCount);
    } finally {
      await earnest.stop();
      postgres?.stop();
    }
  },
);
