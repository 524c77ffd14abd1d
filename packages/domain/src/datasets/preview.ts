import { MISSING } from '@earnest/core/irt';
import { batches, textArray, type Dataset, type Transaction } from '@earnest/db';
import type { Roster } from '@earnest/formats/roster';
import type { ExamContent, ReadDataset } from '../dataset-kinds';
import type { RosterPlan } from '../roster';

/** How files were read, kept only until someone confirms or discards them. It names students. */
export type ImportPreview = {
  figures: { label: string; value: number }[];
  /** The first records, as read. */
  columns: string[];
  rows: string[][];
  suggestedAnalysis: string | null;
  deactivatedIds: number[];
};

const ROWS_SHOWN = 5;
const ITEMS_SHOWN = 6;

type Columns = [title: string, values: readonly string[] | undefined][];

export async function previewRecords(
  transaction: Transaction,
  dataset: Dataset,
  read: ReadDataset,
): Promise<ImportPreview> {
  const students = [...new Set(read.studentIds)];
  const known = await countKnown(transaction, dataset, students);
  const exam = dataset.kind === 'EXAM' ? (read.content as ExamContent) : undefined;
  const exposed = exam?.items.filter(({ compromised }) => compromised).length;
  return {
    figures: figuresOf({
      Students: students.length,
      'New students': students.length - known,
      Items: exam?.items.length,
      'Exposed items': exposed,
      Lessons: distinct(read.lessons),
      Schools: distinct(read.schools),
    }),
    ...firstRows([
      ['Student id', read.studentIds],
      ['Name', read.names],
      ['School', read.schools],
      ['Class', read.classes],
      ['Lesson', read.lessons],
      ...(exam ? scoreColumns(exam, read) : []),
    ]),
    suggestedAnalysis: exam
      ? examAnalysis(exam.layers, !!exposed)
      : dataset.kind === 'TUTOR_LOG'
        ? 'GAMING'
        : 'FEATURE_TRAINING',
    deactivatedIds: [],
  };
}

export function previewRoster(
  { students, schools, classes, enrolments }: Roster,
  plan: RosterPlan,
): ImportPreview {
  const first = students.slice(0, ROWS_SHOWN);
  const classNames = (student: string): string[] =>
    enrolments
      .filter(({ studentId }) => studentId === student)
      .flatMap(
        ({ classId, schoolId }) =>
          classes.find((group) => group.id === classId && group.schoolId === schoolId)?.name ?? [],
      );
  return {
    figures: figuresOf({
      Students: students.length,
      'New students': plan.newStudents,
      Returning: plan.reactivated || undefined,
      'To deactivate': plan.deactivatedIds.length,
      Schools: schools.length,
      Classes: classes.length,
    }),
    ...firstRows([
      ['Student id', first.map(({ id }) => id)],
      ['Name', first.map(({ name }) => name)],
      [
        'School',
        first.map(({ schoolId }) => schools.find(({ id }) => id === schoolId)?.name ?? ''),
      ],
      ['Classes', first.map(({ id }) => classNames(id).join(', '))],
      ['Status', first.map(({ active }) => (active ? 'Active' : 'Inactive'))],
    ]),
    suggestedAnalysis: null,
    deactivatedIds: plan.deactivatedIds,
  };
}

function examAnalysis(layers: ExamContent['layers'], hasExposedItems: boolean): string {
  if (layers.includes('initialScores')) return 'ERASURE';
  if (layers.includes('earlierScores')) return 'GAIN';
  return hasExposedItems ? 'PREKNOWLEDGE' : 'CALIBRATION';
}

function scoreColumns({ items }: ExamContent, { packed, studentIds }: ReadDataset): Columns {
  return items.slice(0, ITEMS_SHOWN).map(({ id }, item) => [
    id,
    studentIds.slice(0, ROWS_SHOWN).map((_, student) => {
      const score = packed.bytes[packed.offsets[student] + item];
      return score === MISSING ? '' : String(score);
    }),
  ]);
}

function firstRows(offered: Columns): Pick<ImportPreview, 'columns' | 'rows'> {
  const columns = offered.filter(([, values]) => values);
  const ids = columns[0][1]?.slice(0, ROWS_SHOWN) ?? [];
  return {
    columns: columns.map(([title]) => title),
    rows: ids.map((_, row) => columns.map(([, values]) => values?.[row] ?? '')),
  };
}

function figuresOf(values: Record<string, number | undefined>): ImportPreview['figures'] {
  return Object.entries(values).flatMap(([label, value]) =>
    value === undefined ? [] : { label, value },
  );
}

function distinct(values?: readonly string[]): number | undefined {
  return values && new Set(values.filter(Boolean)).size;
}

async function countKnown(
  transaction: Transaction,
  { sample, idSource }: Dataset,
  ids: readonly string[],
): Promise<number> {
  let known = 0;
  for (const [from, end] of batches(ids.length)) {
    const [{ count }] = await transaction.$queryRaw<{ count: number }[]>`
      SELECT count(*)::int FROM "Student"
      WHERE "externalId" IN (SELECT unnest(${textArray(ids.slice(from, end))})) AND "idSource" = ${idSource} AND sample = ${sample}`;
    known += count;
  }
  return known;
}
