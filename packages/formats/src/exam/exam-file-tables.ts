import { textColumn, type Table } from '@earnest/core/common';
import type { Exam } from '@earnest/core/exam';
import { MISSING } from '@earnest/core/irt';
import { compromisedItemsTable, wideTable } from './exam-tables';
import type { ExamFiles } from './read-exam';

const OPTIONS = 'ABCD';

/** The table of each file that a testing program would send for this exam. */
export function examFileTables(exam: Exam): Partial<Record<keyof ExamFiles, Table>> {
  const { seconds, initialScores, earlierScores, changed } = exam;
  const { scores } = exam.responses;
  const bare = { ...exam, attributes: [] };
  const tables = {
    responses: wideTable(exam),
    items: compromisedItemsTable(exam),
    ...(seconds && { times: wideTable(bare, seconds) }),
    ...(initialScores && { initial: wideTable(bare, initialScores) }),
    ...(earlierScores && { earlier: wideTable(bare, earlierScores) }),
  };
  if (!initialScores || scores.some((score) => score > 1 && score !== MISSING)) return tables;
  // Only chosen options can show a change from one wrong answer to another.
  const keys = exam.items.map((_, item) => OPTIONS[item % OPTIONS.length]);
  return {
    ...tables,
    responses: optionsTable(exam, scores, changed),
    initial: optionsTable(bare, initialScores),
    items: [...tables.items, textColumn('key', keys)],
  };
}

function optionsTable(exam: Exam, scores: Uint8Array, changed?: Uint8Array): Table {
  const itemColumns = exam.items.map(({ id }, item) =>
    textColumn(
      id,
      exam.studentIds.map((_, student) => {
        const at = student * exam.items.length + item;
        if (scores[at] === MISSING) return 'NA';
        const fromKey = scores[at] === 1 ? 0 : 1 + (changed?.[at] ?? 0);
        return OPTIONS[(item + fromKey) % OPTIONS.length];
      }),
    ),
  );
  return [...wideTable({ ...exam, items: [] }), ...itemColumns];
}
