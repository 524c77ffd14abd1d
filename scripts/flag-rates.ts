// How often the default rules flag honest and advantaged students, on simulated cohorts.
// Usage: npm run flag-rates -- [COHORTS] [PART OF A SCENARIO'S NAME]
import { runAnalysis, type AnalysisDefinition } from '@earnest/core/analysis';
import { columnValues } from '@earnest/core/common';
import type { Exam } from '@earnest/core/exam';
import { erasureAnalysis, gainAnalysis, preknowledgeAnalysis } from '@earnest/core/exam-analyses';
import { simulateExam, type ExamSimulationSettings } from '@earnest/core/simulation';

const COHORTS = Number(process.argv[2] ?? 40);
const WANTED = process.argv[3] ?? '';
const STUDENTS = 10_000;
const FIRST_SEED = 1000;
const ANALYSES: Record<string, AnalysisDefinition<Exam>> = {
  preknowledge: preknowledgeAnalysis,
  erasure: erasureAnalysis,
  gain: gainAnalysis,
};
const SCENARIOS: Record<string, Partial<ExamSimulationSettings>> = {
  'scores: clean': {},
  'scores: clean, one content area': { correlation: 0.85 },
  'scores: 5% run out of time': { outOfTimeShare: 0.05 },
  'scores: 1% preknowledge': { prevalence: 0.01 },
  'scores: 5% preknowledge': { prevalence: 0.05 },
  'times: 5% very fast': { times: true, fastShare: 0.05 },
  'times: 5% run out of time': { times: true, outOfTimeShare: 0.05 },
  'times: 1% preknowledge': { times: true, prevalence: 0.01 },
  'times: 1% preknowledge, no faster': { times: true, prevalence: 0.01, speedUp: 1 },
  'gains: ordinary growth': { use: 'gain' },
  'gains: 2% gain 3 more': { use: 'gain', prevalence: 0.02, advantage: 3 },
  'changes: 55% wrong to right': { use: 'erasure', wrongToRight: 0.55 },
  'changes: 70% wrong to right': { use: 'erasure', wrongToRight: 0.7 },
  'changes: some keen erasers': { use: 'erasure', changeSpread: 0.7 },
  'changes: 2% tampered': { use: 'erasure', wrongToRight: 0.7, prevalence: 0.02 },
};

const percent = (share: number): string => `${(100 * (share || 0)).toFixed(1)}%`;

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (!name.includes(WANTED)) continue;
  let [withFalse, mostFalse, right, falseShares, schools, classes] = [0, 0, 0, 0, 0, 0];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + COHORTS; seed++) {
    const { exam, hadAdvantage } = simulateExam({
      students: STUDENTS,
      prevalence: 0,
      schools: 20,
      seed,
      ...scenario,
    });
    const { results, tables } = runAnalysis(ANALYSES[scenario.use ?? 'preknowledge'], exam, {
      diagnostics: false,
    });
    const flagged = columnValues(results?.table ?? [], 'flagged', 'boolean');
    const truths = hadAdvantage.filter((_, student) => flagged[student] === 1);
    const falseFlags = truths.filter((truth) => truth === 0).length;
    withFalse += Number(falseFlags > 0);
    mostFalse = Math.max(mostFalse, falseFlags);
    right += truths.length - falseFlags;
    falseShares += falseFlags / Math.max(1, truths.length);
    const groupFlags = columnValues(tables.groups, 'flagged', 'boolean');
    const kinds = columnValues(tables.groups, 'attribute', 'text').filter(
      (_, row) => groupFlags[row],
    );
    schools += kinds.filter((kind) => kind === 'school').length;
    classes += kinds.filter((kind) => kind === 'class').length;
  }
  console.log(
    `${name}: false flags in ${withFalse} of ${COHORTS} cohorts, at most ${mostFalse}; mean false share ${percent(falseShares / COHORTS)}; ` +
      `found ${percent(right / (COHORTS * STUDENTS * (scenario.prevalence ?? 0)))}; ${schools} schools and ${classes} classes flagged in all`,
  );
}
