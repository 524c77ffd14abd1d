import { runAnalysis } from '@earnest/core/analysis';
import { columnValues } from '@earnest/core/common';
import { preknowledgeAnalysis, studyAnalysis } from '@earnest/core/exam-analyses';
import { check, checkColumns } from './checks';
import { validateCalibrations } from './exams-calibration';
import { validateCredential } from './exams-credential';
import { validateErasures } from './exams-erasures';
import { referenceData } from './exams-loading';

const STATISTICS = ['theta_1', 'theta_2', 'theta', 'slr', 'log_bf'];
const HARD_CASES = [
  'illustration',
  '2pl',
  '2pl-long-steep',
  '2pl-missing',
  '2pl-two-suspect-items',
  '3pl',
  'gpcm',
];

/** The honest half of the paper's Table 3, row by row, for 10, 20 and 30 compromised items. */
const TABLE_3 = [
  [88, 0, 0, 0, 8, 1, 0, 0, 0, 3, 1, 0],
  [94, 0, 0, 0, 2, 2, 0, 0, 0, 1, 1, 0],
  [95, 0, 0, 0, 1, 2, 0, 0, 0, 1, 1, 0],
].flatMap((cells) => [...cells, ...new Array<number>(8).fill(0)]);

export async function validateExams(folder: string): Promise<void> {
  const data = referenceData(folder);
  await validateCalibrations(data);
  for (const name of HARD_CASES) {
    const exam = await data.exam({
      responses: `differencing/${name}/responses`,
      items: `differencing/${name}/items`,
    });
    const { results } = runAnalysis(preknowledgeAnalysis, exam, { diagnostics: false });
    checkColumns(
      name,
      results?.table ?? [],
      data.rows(`differencing/${name}/expected`),
      STATISTICS,
      1e-4,
    );
  }
  await validateCredential(data);
  await validateErasures(data);
  validateStudy();
}

function validateStudy(): void {
  const bands = runAnalysis(studyAnalysis, null, { replications: 5 }).tables.study_bands;
  const isAdvantaged = columnValues(bands, 'advantaged', 'boolean');
  const honest = columnValues(bands, 'percent', 'number').filter((_, row) => !isAdvantaged[row]);
  const worst = Math.max(...TABLE_3.map((percent, cell) => Math.abs(honest[cell] - percent)));
  check(
    "simulation study against the paper's Table 3",
    worst <= 3,
    `largest gap ${worst.toFixed(1)} points (limit 3)`,
  );
}
