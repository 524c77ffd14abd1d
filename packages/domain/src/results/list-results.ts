import { numberArray, Prisma, type Result } from '@earnest/db';
import { authorize, may, runsWithVisibleResults, schoolLimit, type Caller } from '../access';
import {
  pageOf,
  planPage,
  type KeyValue,
  type Page,
  type PagePlan,
  type PageRequest,
  type SortKey,
} from '../paging';
import type { ResultRow } from './find-results';

export interface ResultFilter {
  studentId?: number;
  externalId?: string;
  flagged?: boolean;
}

const EVERYTHING = Prisma.sql`true`;
const BY_RANK: SortKey[] = [{ path: 'rank', direction: 'asc', type: 'int' }];
const BY_PSEUDONYM: SortKey[] = [
  { path: 'student.pseudonym', direction: 'asc', type: 'uuid' },
  ...BY_RANK,
];

/**
 * The same page of each run's results, in one statement however many runs there are. The strongest
 * evidence comes first; for a researcher, rows are in the order of the pseudonyms.
 */
export async function listResults(
  caller: Caller,
  runIds: readonly number[],
  filter: ResultFilter,
  request: PageRequest,
): Promise<Page<ResultRow>[]> {
  const { prisma } = caller.db;
  const plan = planPage(request, may(caller, 'students:read') ? BY_RANK : BY_PSEUDONYM);
  const wanted = conditionOf(caller, filter);
  const visible = await prisma.run.findMany({
    where: { AND: [runsWithVisibleResults(caller), { id: { in: [...runIds] } }] },
    select: { id: true, resultCount: true },
  });
  const runs = Prisma.sql`unnest(${numberArray(
    visible.map(({ id }) => id),
    'int',
  )}) run (id)`;
  const { within, orderBy } = keysetOf(plan);
  const found = await prisma.$queryRaw<(Result & { pseudonym: string })[]>`
    SELECT page.* FROM ${runs}, LATERAL (
      SELECT result.*, pseudonym FROM "Result" result JOIN "Student" student ON student.id = "studentId"
      WHERE "runId" = run.id AND ${wanted} AND ${within} ORDER BY ${orderBy} LIMIT ${plan.size + 1}
    ) page ORDER BY ${orderBy}`;

  let counts: Promise<{ id: number; count: number }[]> | undefined;
  const countAll = async (runId: number): Promise<number> => {
    if (wanted === EVERYTHING) return visible.find(({ id }) => id === runId)?.resultCount ?? 0;
    counts ??= prisma.$queryRaw`
      SELECT run.id, (SELECT count(*)::int FROM "Result" result WHERE "runId" = run.id AND ${wanted}) AS count FROM ${runs}`;
    return (await counts).find(({ id }) => id === runId)?.count ?? 0;
  };
  return runIds.map((runId) => {
    const rows = found
      .filter((row) => row.runId === runId)
      .map(({ pseudonym, ...result }) => ({ ...result, student: { pseudonym } }));
    return pageOf(rows, plan, () => countAll(runId));
  });
}

function conditionOf(caller: Caller, { studentId, externalId, flagged }: ResultFilter): Prisma.Sql {
  if (studentId !== undefined || externalId !== undefined) authorize(caller, 'students:read');
  const schools = schoolLimit(caller);
  return allOf(
    schools && Prisma.sql`result."schoolId" = ANY(${numberArray(schools.in, 'int')})`,
    flagged !== undefined && Prisma.sql`flagged = ${flagged}`,
    studentId !== undefined && Prisma.sql`"studentId" = ${studentId}`,
    externalId !== undefined &&
      Prisma.sql`"studentId" IN (SELECT id FROM "Student" WHERE "externalId" = ${externalId})`,
  );
}

function keysetOf({
  order,
  backwards,
  after,
  before,
}: PagePlan): Record<'within' | 'orderBy', Prisma.Sql> {
  const columns = order.map(({ path }) => path.replace('student.', ''));
  const key = Prisma.raw(columns.join(', '));
  const cursor = (values: KeyValue[]): Prisma.Sql =>
    Prisma.join(values.map((value, at) => Prisma.sql`${value}::${Prisma.raw(order[at].type)}`));
  return {
    within: allOf(
      after && Prisma.sql`(${key}) > (${cursor(after)})`,
      before && Prisma.sql`(${key}) < (${cursor(before)})`,
    ),
    orderBy: Prisma.raw(
      columns.map((column) => `${column} ${backwards ? 'DESC' : 'ASC'}`).join(', '),
    ),
  };
}

function allOf(...conditions: (Prisma.Sql | false | undefined)[]): Prisma.Sql {
  const given = conditions.filter(Boolean);
  return given.length > 0 ? Prisma.join(given, ' AND ') : EVERYTHING;
}
