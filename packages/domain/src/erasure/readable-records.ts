// One student's packed records, as plain JSON that a person can read.
import { indexes, rowCount } from '@earnest/core/common';
import type { Exam } from '@earnest/core/exam';
import type { FeatureTable, Observation, TutorData } from '@earnest/core/gaming';
import { MISSING } from '@earnest/core/irt';
import type { DatasetKind } from '@earnest/db';
import { plainLogTable } from '@earnest/formats/tutor';
import { codecOf, type StoredDataset } from '../dataset-kinds';

export function readableRecords(kind: DatasetKind, stored: StoredDataset): object {
  if (kind === 'ROSTER') return {};
  const { input } = codecOf(kind).unpack([stored]);
  const readers = {
    EXAM: () => answers(input as Exam),
    TUTOR_LOG: () => actions(input as TutorData),
    FEATURE_TABLE: () => features(input as FeatureTable),
  };
  return readers[kind]();
}

function answers(exam: Exam): object {
  const score = (value?: number): number | null | undefined => (value === MISSING ? null : value);
  return {
    facts: Object.fromEntries(exam.attributes.map(({ name, values }) => [name, values[0]])),
    answers: exam.items.map(({ id }, at) => ({
      item: id,
      score: score(exam.responses.scores[at]),
      seconds: exam.seconds && asWritten(exam.seconds[at]),
      firstScore: score(exam.initialScores?.[at]),
      changed: exam.changed && exam.changed[at] === 1,
      earlierScore: score(exam.earlierScores?.[at]),
    })),
  };
}

/** In the columns of the plain log format. */
function actions({ log, observations }: TutorData): object {
  return {
    lessons: log.lessons.map((lesson, row) => {
      const table = plainLogTable(log, row, row + 1).filter(
        ({ name }) => !['student_id', 'lesson'].includes(name),
      );
      const actionAt = (at: number): object =>
        Object.fromEntries(
          table.map(({ name, values: { [at]: value } }) => [
            name,
            typeof value === 'number' ? asWritten(value) : value,
          ]),
        );
      return {
        lesson,
        observation: observed(observations, lesson),
        actions: Array.from(indexes(rowCount(table)), actionAt),
      };
    }),
  };
}

function features({ lessons, starts, names, columns, labels, observations }: FeatureTable): object {
  return {
    lessons: lessons.map((lesson, group) => ({
      lesson,
      observation: observed(observations, lesson),
      rows: between(starts, group).map((at) => ({
        features: Object.fromEntries(names.map((name, k) => [name, asWritten(columns[k][at])])),
        label: labels && asWritten(labels[at]),
      })),
    })),
  };
}

function observed(observations: Observation[] | undefined, lesson: string): object | null {
  const found = observations?.find((observation) => observation.lesson === lesson);
  return found ? { ...found, studentId: undefined, lesson: undefined } : null;
}

function between(starts: Int32Array, row: number): number[] {
  return Array.from({ length: starts[row + 1] - starts[row] }, (_, at) => starts[row] + at);
}

/** A 32-bit float holds seven digits: 12.3 must not come back as 12.300000190734863. */
function asWritten(value: number): number | null {
  return Number.isFinite(value) ? Number(value.toPrecision(7)) : null;
}
