import { cellAt, type Cell } from '@earnest/core/common';
import { itemTable } from '@earnest/core/exam';
import { scoreAgainstModel, type DifferencingModel } from '@earnest/core/exam-analyses';
import { authorize, RequestError, required, visibleRuns, type Caller } from '../access';
import type { ExamContent } from '../dataset-kinds';
import { answerFiles, storedItemsFile, type InlineAnswers } from './inline-files';
import { inlineSettings, readInline } from './read-inline';

/** One new sitting's result under a stored run's items, baseline and prevalence. Nothing is kept. */
export async function scoreSitting(
  caller: Caller,
  runId: number,
  answers: InlineAnswers,
): Promise<Record<string, Cell>> {
  authorize(caller, 'data:import');
  const run = required(
    await caller.db.prisma.run.findFirst({
      where: { AND: [visibleRuns(caller), { id: runId }] },
      select: { model: true, settings: true, dataset: true },
    }),
    'run',
  );
  const model = run.model as unknown as DifferencingModel | null;
  if (run.dataset?.kind !== 'EXAM' || !model?.use) {
    throw new RequestError(
      'INVALID',
      'Only a preknowledge, erasure or gain run that has succeeded can score a sitting.',
    );
  }
  // With keys and fitted parameters to go by, the reader infers nothing from one person's answers.
  // The model says which items are compromised; marked here, all of those would have to be answered.
  const { items } = run.dataset.content as unknown as ExamContent;
  const known = itemTable(
    items.map((item) => ({ ...item, compromised: false })),
    model.items,
  );
  const { exam } = await readInline(
    [...answerFiles([{ ...answers, studentId: 'new' }], () => ['sitting']), storedItemsFile(known)],
    { ...codesIn(run.dataset.settings), ...inlineSettings([answers]) },
  );
  const { table } = scoreAgainstModel(exam, model, run.settings);
  return Object.fromEntries(table.map((column) => [column.name, cellAt(column, 0)]));
}

/** A new sitting marks omits as the run's own files did. */
function codesIn(settings: unknown): object {
  const { missingCodes, omitCodes, emptyCells } = settings as Record<string, unknown>;
  return { missingCodes, omitCodes, emptyCells };
}
