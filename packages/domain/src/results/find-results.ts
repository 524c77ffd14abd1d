import type { Prisma, Result } from '@earnest/db';
import { visibleResults, type Caller } from '../access';

const WITH_PSEUDONYM = { student: { select: { pseudonym: true } } } as const;
export type ResultRow = Result & { student: { pseudonym: string } };

export interface ResultKey {
  runId: number;
  rank: number;
}

export function resultsByKey(caller: Caller, keys: readonly ResultKey[]): Promise<ResultRow[]> {
  const ofRun = (runId: number): Prisma.ResultWhereInput => ({
    runId,
    rank: { in: keys.filter((key) => key.runId === runId).map((key) => key.rank) },
  });
  return caller.db.prisma.result.findMany({
    where: { ...visibleResults(caller), OR: [...new Set(keys.map((key) => key.runId))].map(ofRun) },
    include: WITH_PSEUDONYM,
  });
}
