// How often the default rule flags honest and cheating students, on simulated cohorts.
import { runAnalysis } from '@earnest/core/analysis';
import { columnValues } from '@earnest/core/common';
import { preknowledgeAnalysis } from '@earnest/core/exam-analyses';
import { simulateExam } from '@earnest/core/simulation';

const COHORTS = Number(process.argv[2] ?? 50);
const STUDENTS = 10_000;
const FIRST_SEED = 1000;
const SCENARIOS = {
  clean: { prevalence: 0 },
  'clean, one content area': { prevalence: 0, correlation: 0.85 },
  '1% cheating': { prevalence: 0.01 },
  '5% cheating': { prevalence: 0.05 },
};

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  let [withFlags, right, wrong, falseShares] = [0, 0, 0, 0];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + COHORTS; seed++) {
    const { exam, hadPreknowledge } = simulateExam({ students: STUDENTS, seed, ...scenario });
    const flagged = columnValues(
      runAnalysis(preknowledgeAnalysis, exam).results?.table ?? [],
      'flagged',
      'boolean',
    );
    const truths = hadPreknowledge.filter((_, student) => flagged[student] === 1);
    const falseFlags = truths.filter((truth) => truth === 0).length;
    withFlags += Number(truths.length > 0);
    right += truths.length - falseFlags;
    wrong += falseFlags;
    falseShares += falseFlags / Math.max(1, truths.length);
  }
  const percent = (share: number): string => `${(100 * (share || 0)).toFixed(1)}%`;
  console.log(
    `${name}: flags in ${withFlags} of ${COHORTS} cohorts; ${wrong} false and ${right} true in all; ` +
      `mean false share ${percent(falseShares / COHORTS)}; found ${percent(right / (COHORTS * STUDENTS * scenario.prevalence))}`,
  );
}
