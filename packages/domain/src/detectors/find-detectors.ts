import type { Detector as Formula } from '@earnest/core/gaming';
import { numberArray, type Detector, type Prisma } from '@earnest/db';
import { authorize, type Caller } from '../access';
import { NEWEST_FIRST, paginate, type Page, type PageRequest } from '../paging';

function visibleDetectors(caller: Caller): Prisma.DetectorWhereInput {
  authorize(caller, 'runs:read');
  return { sample: caller.sample };
}

export function listDetectors(caller: Caller, page: PageRequest): Promise<Page<Detector>> {
  const { detector } = caller.db.prisma;
  return paginate(page, {
    where: visibleDetectors(caller),
    order: NEWEST_FIRST,
    find: (query) => detector.findMany(query),
    count: detector.count,
  });
}

export function detectorsById(caller: Caller, ids: readonly number[]): Promise<Detector[]> {
  return caller.db.prisma.detector.findMany({
    where: { ...visibleDetectors(caller), id: { in: [...ids] } },
  });
}

/** It was checked when it was stored. */
export function formulaOf({ formula }: Detector): Formula {
  return formula as Formula;
}

/** For each training run, the newest transfer study of the same students, with the same settings. */
export async function transferRunIds(
  caller: Caller,
  trainingRunIds: readonly number[],
): Promise<(number | null)[]> {
  authorize(caller, 'runs:read');
  const rows = await caller.db.prisma.$queryRaw<{ training: number; study: number }[]>`
    SELECT training.id AS training, max(study.id) AS study
    FROM "Run" training JOIN "Run" study ON study."datasetId" = training."datasetId"
      AND study."cohortId" IS NOT DISTINCT FROM training."cohortId" AND study.settings @> (training.settings - 'folds')
    WHERE training.id = ANY(${numberArray(trainingRunIds, 'int')}) AND training.sample = ${caller.sample}
      AND study.kind = 'GAMING_TRANSFER' AND study.status <> 'CANCELLED'
    GROUP BY training.id`;
  return trainingRunIds.map((id) => rows.find(({ training }) => training === id)?.study ?? null);
}

export async function detectorsOfRuns(
  caller: Caller,
  runIds: readonly number[],
): Promise<(Detector | null)[]> {
  const found = await caller.db.prisma.detector.findMany({
    where: { ...visibleDetectors(caller), runId: { in: [...runIds] } },
  });
  return runIds.map((id) => found.find(({ runId }) => runId === id) ?? null);
}
