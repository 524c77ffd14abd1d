import type { Caller } from '../access';
import { createAnalysis, runStoredAnalysis } from '../analyses';
import { createCohort, type CohortRequest } from '../cohorts';

/** Three grades, and two schools that overlap them all. */
export async function addSampleResearch(caller: Caller): Promise<void> {
  const { prisma } = caller.db;
  const schools = await prisma.school.findMany({
    where: { sample: true },
    orderBy: { name: 'asc' },
    take: 2,
  });
  const requests: CohortRequest[] = [
    ...['6', '7', '8'].map((grade) => ({
      name: `Grade ${grade}`,
      filter: { attributes: [{ name: 'grade', values: [grade] }] },
    })),
    {
      name: `${schools.map(({ name }) => name.split(' ')[0]).join(' and ')} schools`,
      filter: { schoolIds: schools.map(({ id }) => id) },
    },
  ];
  const cohortIds = [];
  for (const request of requests) cohortIds.push((await createCohort(caller, request)).id);
  const analysis = await createAnalysis(caller, {
    name: 'Preknowledge across the district',
    description: 'Did the exposed mathematics items reach some grades or schools more than others?',
    kind: 'PREKNOWLEDGE',
    settings: { diagnostics: false },
  });
  const { datasetId } = await prisma.run.findFirstOrThrow({
    where: { sample: true, kind: analysis.kind },
    select: { datasetId: true },
  });
  await runStoredAnalysis(caller, {
    analysisId: analysis.id,
    datasetId: datasetId ?? undefined,
    cohortIds,
  });
}
