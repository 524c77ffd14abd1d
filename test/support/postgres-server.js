import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A throwaway PostgreSQL server on loopback, from Debian's package or else the programs on PATH. */
export async function startPostgres(parentFolder = tmpdir()) {
  const programs = existsSync(DEBIAN_VERSIONS)
    ? join(DEBIAN_VERSIONS, readdirSync(DEBIAN_VERSIONS).sort().at(-1), 'bin')
    : '';
  const folder = mkdtempSync(join(parentFolder, 'earnest-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], {
      ...owner,
      cwd: folder,
      stdio: 'ignore',
    });
  const port = await freePort();
  const options = [
    '-l',
    'log',
    '-o',
    `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder}`,
  ];
  run('initdb', '--auth=trust', '--username=earnest', '--encoding=UTF8', '--no-sync');
  run('pg_ctl', ...options, 'start');
  return {
    url: `postgres://earnest@127.0.0.1:${port}/postgres`,
    /** As after a crash: connections are cut, and the log is replayed. */
    restart: () => run('pg_ctl', ...options, '--mode=immediate', 'restart'),
    stop() {
      run('pg_ctl', '--mode=immediate', 'stop');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
