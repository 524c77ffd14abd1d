/** A field that needs a database query or count of its own, wherever it appears. */
const STATEMENT_COST = 100;
const ON_REQUEST_COST = 2500;

/** Fields that are worked out when asked for, and not read from storage. */
export const WORKED_OUT_ON_REQUEST = [
  'Query.comparison',
  'Query.cohortSize',
  'Query.studentAttributes',
  'Result.gamingEvidence',
  'Result.sittingEvidence',
  'Run.peerRatios',
  'Run.score',
];

/** What one use of `Type.field` costs, apart from the fields selected within it. */
export function fieldCost(coordinate: string, paged: boolean): number {
  if (WORKED_OUT_ON_REQUEST.includes(coordinate) || /\.__(schema|type)$/.test(coordinate))
    return ON_REQUEST_COST;
  return paged || /^(Query|Mutation)\.|\.totalCount$|^Cohort\.size$/.test(coordinate)
    ? STATEMENT_COST
    : 1;
}
