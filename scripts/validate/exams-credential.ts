import { runAnalysis } from '@earnest/core/analysis';
import { columnValues } from '@earnest/core/common';
import { preknowledgeAnalysis } from '@earnest/core/exam-analyses';
import { check, checkColumns, checkNear } from './checks';
import type { ReferenceData } from './exams-loading';

const FILES = { responses: 'credential/scores', times: 'credential/seconds' };

/** The real licensure exam: every reference statistic, and then how well its suspects are found. */
export async function validateCredential(data: ReferenceData): Promise<void> {
  const supplied = await data.exam({ ...FILES, items: 'credential/reference/items-2pl' });
  const given = runAnalysis(preknowledgeAnalysis, supplied, { furtherStatistics: true });
  const [table, reference] = [
    given.results?.table ?? [],
    data.rows('credential/reference/students'),
  ];
  const exact = [
    'theta_1',
    'theta_2',
    'theta',
    'slr',
    'log_bf',
    'time_z',
    'score_z',
    'wald_z',
    'p_lugannani_rice',
    'combined_chi_bar',
  ];
  checkColumns('credential', table, reference, exact, 1e-4);
  // r* magnifies the error of aberrance's own optimiser.
  checkColumns('credential', table, reference, ['r_star'], 1e-3);
  checkColumns(
    'credential times',
    given.tables.item_times,
    data.rows('credential/reference/items-time'),
    ['alpha', 'beta'],
    1e-4,
  );
  checkNear('credential speed variance', Number(given.summary.speedVariance), 0.029843, 1e-5);

  const exam = await data.exam({
    ...FILES,
    items: 'credential/items',
    students: 'credential/students',
  });
  const { summary } = runAnalysis(preknowledgeAnalysis, exam, { bfCutoff: 3, diagnostics: false });
  checkNear("credential flags at the paper's cut-off", Number(summary.flagged), 46, 0);

  const { tables } = runAnalysis(preknowledgeAnalysis, exam, { knownCases: 'vendor_flagged' });
  const areaOf = (statistic: string): number =>
    columnValues(tables.known_roc_areas, 'truncated_area', 'number')[
      columnValues(tables.known_roc_areas, 'statistic', 'text').indexOf(statistic)
    ];
  check(
    'credential truncated ROC area of priority',
    areaOf('priority') >= 0.55,
    `${areaOf('priority').toFixed(3)} (at least 0.55; log_bf ${areaOf('log_bf').toFixed(3)}, log_bf_joint ${areaOf('log_bf_joint').toFixed(3)})`,
  );
  const [others, suspects] = columnValues(tables.known_cases, 'flags', 'number');
  check(
    'credential default flags',
    suspects >= 5 && suspects >= 0.45 * (suspects + others),
    `${suspects} suspects among ${suspects + others} flags (at least 5, and 45%)`,
  );
}
