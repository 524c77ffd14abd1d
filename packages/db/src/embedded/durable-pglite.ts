import { fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

/** The part of Emscripten's file system that is needed. It is internal, so PGlite's version is pinned. */
interface EmscriptenNode {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

const SYNC_TO_DISK = ['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'];

/** PGlite as shipped never syncs, so a power cut could lose committed rows. This one syncs each commit. */
export async function openDurablePglite(directory: string, sync = fsyncSync): Promise<PGlite> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...SYNC_TO_DISK,
  ];
  const pglite = await PGlite.create(directory, { startParams });
  const { rows } = await pglite.query<{ data_directory: string }>('SHOW data_directory');
  const { node } = pglite.Module.FS.lookupPath(`${rows[0].data_directory}/PG_VERSION`, {});
  (node as unknown as EmscriptenNode).stream_ops.fsync = ({ nfd }) => {
    // A directory has no descriptor here.
    if (nfd !== undefined) sync(nfd);
    return 0;
  };
  return pglite;
}
