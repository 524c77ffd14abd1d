import type { Cell } from '@earnest/core/common';
import { may, type Caller } from '../access';
import type { StoredTable } from '../computation';
import { runTablesById } from '../runs';
import { lessonsById } from './find-lessons';

/** Gaming on one skill or one problem of a lesson. */
export interface LessonPart {
  name: string;
  students: number;
  actions: number;
  gamingRate: number;
}

export interface LessonGaming {
  runId: number;
  students: number;
  assessed: number;
  flagged: number;
  actions: number;
  gamingRate: number | null;
  skills: LessonPart[];
  problems: LessonPart[];
}

/** Each lesson's figures from its newest run on all students. They span schools, so a reviewer gets none. */
export async function lessonGaming(
  caller: Caller,
  ids: readonly number[],
): Promise<(LessonGaming | null)[]> {
  if (!may(caller, 'runs:read')) return ids.map(() => null);
  const newest = await caller.db.prisma.runTally.groupBy({
    by: ['lessonId'],
    where: {
      lessonId: { in: [...ids] },
      run: {
        sample: caller.sample,
        kind: 'GAMING',
        status: 'SUCCEEDED',
        research: false,
        cohortId: null,
      },
    },
    _max: { runId: true },
  });
  const runIds = new Map(newest.map(({ lessonId, _max }) => [lessonId, _max.runId ?? 0]));
  const tables = await runTablesById(caller, [...new Set(runIds.values())]);
  const lessons = await lessonsById(caller, ids);
  return ids.map((id) => {
    const runId = runIds.get(id);
    const lesson = lessons.find((each) => each.id === id);
    return runId && lesson ? figuresOf(lesson.name, runId, tables.get(runId) ?? []) : null;
  });
}

function figuresOf(lesson: string, runId: number, tables: StoredTable[]): LessonGaming | null {
  const rowsOf = (name: string): Record<string, Cell>[] =>
    tables
      .filter((table) => table.name === name)
      .flatMap(({ columns, rows }) =>
        rows
          .filter(([first]) => first === lesson)
          .map((row) => Object.fromEntries(columns.map((column, at) => [column.name, row[at]]))),
      );
  const partsOf = (part: string): LessonPart[] =>
    rowsOf(`${part}s`).map((row) => ({
      name: String(row[part] ?? 'Unnamed'),
      students: Number(row.students),
      actions: Number(row.actions),
      gamingRate: Number(row.gaming_rate),
    }));
  const [totals] = rowsOf('lessons');
  // A researcher's tables leave out small groups.
  if (!totals) return null;
  return {
    runId,
    students: Number(totals.students),
    assessed: Number(totals.scored),
    flagged: Number(totals.flagged),
    actions: Number(totals.actions),
    gamingRate: totals.gaming_rate as number | null,
    skills: partsOf('skill'),
    problems: partsOf('problem'),
  };
}
