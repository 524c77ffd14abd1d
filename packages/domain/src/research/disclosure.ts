// What a researcher may read of a run's figures. It is decided on reading, so that withdrawing an
// attribute also covers the runs made before.
import type { Cell, Json, Notice } from '@earnest/core/common';
import type { GamingModel } from '@earnest/core/gaming';
import type { Run } from '@earnest/db';
import { may, SMALLEST_GROUP, type Actor } from '../access';
import type { StoredTable } from '../computation';
import { allowsAttribute, type ResearchPolicy } from './research-policy';
import { isFew, isTooSmall } from './small-groups';

type Summary = Record<string, Json>;

/** The columns that count the students behind a row's figures. */
const SIZE_COLUMNS = ['students', 'scored', 'flagged_answers'];
/** It quotes attributes' values. The table `flag_rates` marks those that are allowed. */
const LOPSIDED = 'lopsided-flags';

const SUPPRESSED: Notice = {
  code: 'suppressed',
  message: `This run has fewer than ${SMALLEST_GROUP} students, so its figures are withheld from researchers.`,
};

function studentsIn({ summary }: Pick<Run, 'summary'>): number {
  return Number((summary as Summary | null)?.students ?? 0);
}

export function disclosedFlaggedCount(
  actor: Actor,
  run: Pick<Run, 'summary' | 'flaggedCount'>,
): number | null {
  return isTooSmall(actor, studentsIn(run)) ? null : run.flaggedCount;
}

export function disclosedSummary(actor: Actor, run: Pick<Run, 'summary'>): Summary | null {
  const summary = run.summary as Summary | null;
  if (!summary || may(actor, 'students:read')) return summary;
  if (isTooSmall(actor, studentsIn(run))) return null;
  // That count includes the groups that are withheld.
  return Object.fromEntries(Object.entries(summary).filter(([name]) => name !== 'flaggedGroups'));
}

export function disclosedNotices(actor: Actor, run: Pick<Run, 'summary' | 'notices'>): Notice[] {
  if (isTooSmall(actor, studentsIn(run))) return [SUPPRESSED];
  const notices = run.notices as unknown as Notice[];
  return notices.filter(({ code }) => code !== LOPSIDED || may(actor, 'students:read'));
}

/** An import's error can quote a cell, and a setting's can list every attribute. */
export function disclosedError(
  actor: Actor,
  { error, attempt, parametersRunId }: Pick<Run, 'error' | 'attempt' | 'parametersRunId'>,
): string | null {
  if (!error || may(actor, 'data:import')) return error;
  if (!may(actor, 'runs:read')) return 'The run could not finish.';
  const neverStarted = attempt === 0 && parametersRunId === null;
  return neverStarted ? 'Its data could not be imported.' : error.replace(/ Choose from .*/, '');
}

export function disclosedTables(
  actor: Actor,
  policy: ResearchPolicy,
  run: Pick<Run, 'tables' | 'settings' | 'summary'>,
): StoredTable[] {
  const tables = (run.tables ?? []) as unknown as StoredTable[];
  if (may(actor, 'students:read')) return tables;
  if (isTooSmall(actor, studentsIn(run))) return [];
  const { knownCases = '' } = run.settings as { knownCases?: string };
  const known = tables.find(({ name }) => name === 'known_cases');
  const showsKnown =
    allowsAttribute(policy, knownCases) && known?.rows.every((row) => !isSmall(known, row));
  return tables
    .filter(({ name }) => showsKnown || !name.startsWith('known_'))
    .map((table) => ({ ...table, rows: disclosedRows(table, policy, studentsIn(run)) }))
    .filter(({ rows }) => rows.length > 0)
    .map(withoutAnswerKey);
}

/** The table of items repeats the items file, and a bundle is made to be passed on. */
function withoutAnswerKey({ name, columns, rows }: StoredTable): StoredTable {
  const isKept = (_: unknown, at: number): boolean => columns[at].name !== 'key';
  return { name, columns: columns.filter(isKept), rows: rows.map((row) => row.filter(isKept)) };
}

/** What a run fitted, without the norms of any lesson that is missing from its disclosed tables. */
export function disclosedModel(
  { kind, model }: Pick<Run, 'kind' | 'model'>,
  tables: StoredTable[],
): unknown {
  if (kind !== 'GAMING') return model;
  const { lessons, ...rest } = model as unknown as GamingModel;
  const shown = tables.flatMap((table) =>
    table.name === 'lessons' ? table.rows.map((row) => cellOf(table, row, 'lesson')) : [],
  );
  return { ...rest, lessons: lessons.filter(({ lesson }) => shown.includes(lesson)) };
}

function cellOf({ columns }: StoredTable, row: Cell[], column: string): Cell | undefined {
  return row[columns.findIndex(({ name }) => name === column)];
}

function isSmall(table: StoredTable, row: Cell[]): boolean {
  return SIZE_COLUMNS.some((column) => isFew(Number(cellOf(table, row, column))));
}

function disclosedRows(table: StoredTable, policy: ResearchPolicy, total: number): Cell[][] {
  const large = table.rows.filter((row) => !isSmall(table, row));
  if (!table.columns.some(({ name }) => name === 'attribute')) return large;
  const attributeOf = (row: Cell[]): string => String(cellOf(table, row, 'attribute'));
  const labelOf = (row: Cell[]): string => String(cellOf(table, row, 'group'));
  const sizeOf = (row: Cell[]): number => Number(cellOf(table, row, 'students'));
  const shown = new Set(large.filter((row) => allowsAttribute(policy, attributeOf(row))));

  /** If the rows shown leave only a few of the whole, subtracting would give those few's figures. */
  const protectRemainder = (whole: number, isPart: (row: Cell[]) => boolean): void => {
    const parts = [...shown].filter(isPart).sort((left, right) => sizeOf(left) - sizeOf(right));
    if (isFew(parts.reduce((rest, row) => rest - sizeOf(row), whole))) shown.delete(parts[0]);
  };
  for (const school of large.filter((row) => attributeOf(row) === 'school')) {
    const prefix = `${labelOf(school)} / `;
    protectRemainder(
      sizeOf(school),
      (row) => attributeOf(row) === 'class' && labelOf(row).startsWith(prefix),
    );
  }
  for (const attribute of new Set(large.map(attributeOf)))
    protectRemainder(total, (row) => attributeOf(row) === attribute);
  return [...shown];
}
