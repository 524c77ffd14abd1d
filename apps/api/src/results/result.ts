import type { Cell } from '@earnest/core/common';
import { may } from '@earnest/domain/access';
import {
  listResults,
  resultsByKey,
  resultValues,
  type ResultKey,
  type ResultRow,
} from '@earnest/domain/results';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import type { Context } from '../graphql/context';
import { given } from '../graphql/inputs';
import { parseId } from '../graphql/nodes';
import { LessonType } from '../lessons/lesson';
import { RunType } from '../runs/run';
import { StudentType } from '../students/student';

export function resultId({ runId, rank }: ResultKey): string {
  return `${runId}.${rank}`;
}

function parseResultId(id: string): ResultKey {
  const [runId, rank = 0] = id.split('.').map(parseId);
  return { runId, rank };
}

export const ResultType = builder.loadableNodeRef('Result', {
  id: { resolve: (result: ResultRow) => resultId(result) },
  load: (ids: string[], { caller }: Context) => resultsByKey(caller, ids.map(parseResultId)),
  sort: resultId,
});

/** A result's values, by the column names of the command line's table. */
export async function valuesOf(result: ResultRow, context: Context): Promise<Record<string, Cell>> {
  return resultValues(await RunType.getDataloader(context).load(result.runId), result);
}

ResultType.implement({
  description: 'What one run found for one student, flagged or not.',
  fields: (t) => ({
    run: t.field({ type: RunType, description: 'The run.', resolve: ({ runId }) => runId }),
    rank: t.exposeInt('rank', {
      description: 'Its place in the run by evidence: 1 is the strongest.',
    }),
    student: t.field({
      type: StudentType,
      nullable: true,
      description: 'The student. Researchers get `pseudonym` instead.',
      resolve: ({ studentId }) => studentId,
    }),
    pseudonym: t.string({
      nullable: true,
      description:
        'A stable stand-in for the student. It is null for anyone who sees names, so that the two cannot be matched.',
      resolve: ({ student }, _, { caller }) =>
        may(caller, 'students:read') ? null : student.pseudonym,
    }),
    lesson: t.field({
      type: LessonType,
      nullable: true,
      description: 'For gaming, the lesson.',
      resolve: ({ lessonId }) => lessonId,
    }),
    status: t.string({
      description: '`ok`, or the reason why there is no result.',
      resolve: async (result, _, context) => String((await valuesOf(result, context)).status),
    }),
    flagged: t.exposeBoolean('flagged', { description: "Whether it meets the run's flag rule." }),
    posterior: t.exposeFloat('posterior', {
      nullable: true,
      description: 'The probability that this is more than chance and ordinary variation.',
    }),
    values: t.field({
      type: 'JSON',
      description: "Every statistic, by the column names of the command line's table.",
      resolve: (result, _, context) => valuesOf(result, context),
    }),
  }),
});

const ResultConnection = connectionOf(ResultType);

const ResultFilter = builder.inputType('ResultFilter', {
  description: 'Results must meet every condition given.',
  fields: (t) => ({
    flagged: t.boolean({ description: 'Only those flagged, or only those not.' }),
    studentId: t.globalID({
      for: StudentType,
      description: 'About this student. Not for researchers.',
    }),
    externalId: t.string({
      description: 'About the student with exactly this outside id. Not for researchers.',
    }),
  }),
});

builder.objectField(RunType, 'results', (t) =>
  t.loadable({
    type: ResultConnection,
    byPath: true,
    description:
      'Its results, strongest evidence first; for a researcher, in the order of the pseudonyms.',
    args: {
      ...pageArguments(t.arg),
      filter: t.arg({ type: ResultFilter, description: 'Which results.' }),
    },
    resolve: ({ id }) => id,
    load: (runIds: number[], { caller }, { filter, ...page }) =>
      listResults(caller, runIds, given(filter), page),
  }),
);

builder.queryField('result', (t) =>
  t.field({
    type: ResultType,
    nullable: true,
    description: 'One result by its id, or null if there is none that you may see.',
    args: {
      id: t.arg.globalID({ for: ResultType, required: true, description: "The result's id." }),
    },
    resolve: (_, { id }) => id.id,
  }),
);
