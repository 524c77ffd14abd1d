import type { Cell } from '@earnest/core/common';
import type { Result, Run } from '@earnest/db';
import { authorize, type Caller } from '../access';
import { unpackResult, type ResultColumn } from '../computation';
import { codecOf, type Subjects } from '../dataset-kinds';
import { loadRunInput } from '../runs';

/** All that is needed to explain one result. */
export interface ResultContext<Input> {
  run: Omit<Run, 'tables' | 'memberIds'>;
  /** The analysis input, cut down to this result's student. */
  input: Input;
  subjects: Subjects;
  values: Record<string, Cell>;
}

/** A student's answers could be matched to a named file, so explanations are not for researchers. */
export async function loadResultContext<Input>(
  caller: Caller,
  result: Result,
): Promise<ResultContext<Input>> {
  authorize(caller, 'students:read');
  const run = await caller.db.prisma.run.findUniqueOrThrow({
    where: { id: result.runId },
    omit: { tables: true, memberIds: true },
  });
  const { source } = await loadRunInput(caller.db, run, [result.studentId]);
  if (!source) throw new Error('A run with results has a dataset.');
  const { input, subjects } = codecOf(source.kind).unpack(source.datasets);
  return { run, input: input as Input, subjects, values: resultValues(run, result) };
}

export function resultValues(
  { columns }: Pick<Run, 'columns'>,
  { values }: Pick<Result, 'values'>,
): Record<string, Cell> {
  return unpackResult(columns as unknown as ResultColumn[], values);
}
