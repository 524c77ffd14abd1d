import { runAnalysis } from '@earnest/core/analysis';
import { columnValues } from '@earnest/core/common';
import { erasureAnalysis } from '@earnest/core/exam-analyses';
import { check, checkColumns } from './checks';
import type { ReferenceData } from './exams-loading';

export async function validateErasures(data: ReferenceData): Promise<void> {
  const exam = await data.exam({
    responses: 'erasures/final',
    initial: 'erasures/initial',
    items: 'erasures/items',
  });
  const students = data.rows('erasures/reference/students');
  exam.attributes = [{ name: 'group', values: students.map((row) => row.group) }];
  const { results, tables } = runAnalysis(erasureAnalysis, exam);
  const table = results?.table ?? [];
  // The reference abilities come from aberrance's own optimiser.
  checkColumns('erasures', table, students, ['edi', 'edi_corrected', 'p_exact'], 1e-3);
  // Where all three abilities lie at one bound the SLR is exactly 0. That optimiser stops short of the bound.
  const abilities = ['theta_1', 'theta_2', 'theta'].map((name) =>
    columnValues(table, name, 'number'),
  );
  const atBound = students.filter((_, row) => abilities.every((values) => values[row] === -4));
  const label = `erasures (taking 0 for aberrance's ${atBound.map((row) => row.slr).join(', ')} at the bound)`;
  checkColumns(
    label,
    table,
    students.map((row) => (atBound.includes(row) ? { slr: '0' } : row)),
    ['slr'],
    1e-3,
  );

  const groups = columnValues(tables.groups, 'group', 'text');
  const reference = data
    .rows('erasures/reference/groups')
    .sort((left, right) => groups.indexOf(left.group) - groups.indexOf(right.group));
  checkColumns(
    'erasure groups',
    tables.groups,
    reference,
    ['edi', 'edi_corrected', 'edi_taylor'],
    1e-3,
  );
  const flaggedGroups = groups
    .filter((_, row) => columnValues(tables.groups, 'flagged', 'boolean')[row])
    .sort()
    .join();
  check('erasure groups flagged', flaggedGroups === '1,2', `${flaggedGroups} (tampered: 1,2)`);

  const flagged = students.filter((_, row) => columnValues(table, 'flagged', 'boolean')[row]);
  const right = flagged.filter((row) => row.tampered === '1').length;
  const tampered = students.filter((row) => row.tampered === '1').length;
  check(
    'erasure students flagged',
    right > tampered / 2 && right >= 0.9 * flagged.length,
    `${right} of ${tampered} tampered, and ${flagged.length - right} others`,
  );
}
