import type { PGlite } from '@electric-sql/pglite';

/** The start of PostgreSQL's report of a fault that it cannot carry on from. Text cannot hold these zero bytes. */
const PANIC = Buffer.from('SPANIC\0VPANIC\0');

/**
 * A PostgreSQL server restarts after a panic, as when its log cannot be written. PGlite would run
 * on in a broken state and hang, so `stop` is called with the reason before it can.
 */
export function stopOnPanic(pglite: PGlite, stop: (reason: string) => never): void {
  const execute = pglite.execProtocolRawStream.bind(pglite);
  pglite.execProtocolRawStream = (message, options) =>
    execute(message, {
      ...options,
      onRawData(data) {
        const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
        const start = bytes.indexOf(PANIC);
        if (start >= 0)
          stop(
            bytes
              .subarray(start)
              .toString()
              .split('\0')
              .find((field) => field[0] === 'M')
              ?.slice(1) ?? 'a panic',
          );
        options.onRawData(data);
      },
    }).catch((error: unknown) => stop(String(error)));
}
