import { Prisma } from './generated/client';

/** Rows per statement: few enough that the embedded database's other users hardly wait. */
export const BATCH_ROWS = 2500;
const BATCH_BYTES = 2 << 20;

/** Byte strings laid end to end: number k runs from offsets[k] to offsets[k + 1]. */
export interface ByteRows {
  bytes: Uint8Array;
  offsets: Float64Array;
}

/** Half-open ranges that cover `count` rows in batches. */
export function* batches(
  count: number,
  offsets?: Float64Array,
): Generator<[from: number, end: number]> {
  for (let from = 0, end: number; from < count; from = end) {
    end = Math.min(count, from + BATCH_ROWS);
    while (offsets && end > from + 1 && offsets[end] - offsets[from] > BATCH_BYTES) end--;
    yield [from, end];
  }
}

/** A column for `unnest`, sent as one literal: Prisma would convert an array value by value. */
export function numberArray(
  values: ArrayLike<number>,
  type: 'int' | 'float8' | 'bool',
): Prisma.Sql {
  const literal = `{${Array.prototype.join.call(values, ',').replaceAll('NaN', 'NULL')}}`;
  return Prisma.sql`${literal}::${Prisma.raw(type)}[]`;
}

/** Ids for `unnest`, with 0 for none. */
export function idArray(ids: Int32Array): Prisma.Sql {
  return Prisma.sql`array_replace(${numberArray(ids, 'int')}, 0, NULL)`;
}

/** Text for `unnest`. Empty text becomes null. */
export function textArray(values: readonly string[]): Prisma.Sql {
  const quoted = values.map((value) => (value ? `"${value.replace(/["\\]/g, '\\$&')}"` : 'NULL'));
  return Prisma.sql`${`{${quoted.join(',')}}`}::text[]`;
}

/**
 * Sends a batch of byte strings as one value. Put `bounds` last in `unnest`, naming its columns
 * `start` and `size`, and select `value`.
 */
export function byteColumn(
  { bytes, offsets }: ByteRows,
  from: number,
  end: number,
): { bounds: Prisma.Sql; value: Prisma.Sql } {
  const starts = offsets.slice(from, end).map((offset) => offset - offsets[from] + 1);
  const sizes = starts.map((_, at) => offsets[from + at + 1] - offsets[from + at]);
  return {
    bounds: Prisma.sql`${numberArray(starts, 'int')}, ${numberArray(sizes, 'int')}`,
    value: Prisma.sql`substring(${bytes.slice(offsets[from], offsets[end])}::bytea FROM start FOR size)`,
  };
}

/**
 * Runs a bulk insert without its foreign-key checks, which take half its time, where the database
 * user may turn them off. Only for rows whose every reference this transaction has locked or written.
 */
export async function withoutReferenceChecks(
  transaction: Prisma.TransactionClient,
  insert: Prisma.Sql,
): Promise<void> {
  const actAs = (role: string): Promise<number> =>
    transaction.$executeRaw`SELECT set_config('session_replication_role', ${role}, true) WHERE current_setting('is_superuser') = 'on'`;
  await actAs('replica');
  await transaction.$executeRaw(insert);
  await actAs('origin');
}
