/** The database cannot be used, for a reason that whoever runs Earnest can put right. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
}

interface DriverFault {
  code?: string;
  cause?: { originalCode?: string };
  meta?: { driverAdapterError?: DriverFault };
}

/** PostgreSQL's own code for an error, from under however Prisma has wrapped it. */
export function sqlStateOf(error: unknown): string | undefined {
  const fault = error as DriverFault | null;
  return (fault?.meta?.driverAdapterError ?? fault)?.cause?.originalCode ?? fault?.code;
}

export function isDiskFull(error: unknown): boolean {
  return sqlStateOf(error) === '53100';
}
