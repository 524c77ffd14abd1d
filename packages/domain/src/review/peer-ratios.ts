import type { Run } from '@earnest/db';
import { visibleResults, type Caller } from '../access';
import { resultValues } from '../results';

const LARGEST_SAMPLE = 3000;

/**
 * The signed likelihood ratios of the results that the caller may see, in rising order, against
 * which one student can be drawn. A large run is sampled at even steps through its ranking.
 */
export async function peerRatios(
  caller: Caller,
  run: Pick<Run, 'id' | 'resultCount' | 'columns'>,
): Promise<number[]> {
  const length = Math.min(run.resultCount, LARGEST_SAMPLE);
  const ranks = Array.from({ length }, (_, at) =>
    Math.ceil(((at + 0.5) * run.resultCount) / length),
  );
  // An erasure leaves a gap in the ranks, so the last of them can exceed the count.
  const rank = length < run.resultCount ? { in: ranks } : undefined;
  const results = await caller.db.prisma.result.findMany({
    where: { ...visibleResults(caller), runId: run.id, ok: true, rank },
    select: { values: true },
  });
  return results
    .map((result) => resultValues(run, result).slr)
    .filter((ratio) => typeof ratio === 'number')
    .map((ratio) => Math.round(100 * ratio) / 100)
    .sort((left, right) => left - right);
}
