import type { AnalysisOutput } from '../analysis';
import { countOf, progressBetween, type Notice, type Progress } from '../common';
import { expectedFalseFlags } from '../differencing';
import { itemTable, type Exam } from '../exam';
import { attributeReport, attributeRoles, diagnosticReport, type Report } from './cohort-report';
import type { DifferencingModel, ExamUse, UseSettings } from './exam-use';
import { judgeStudents } from './student-results';

const SMALL_COHORT = 100;

/** A whole run of any use: items, then students, then the cohort. */
export function runUse(
  use: ExamUse,
  exam: Exam,
  settings: UseSettings,
  progress: Progress,
): AnalysisOutput {
  const roles = attributeRoles(exam, settings);
  const { items, population, pair, notices } = use.fit(
    exam,
    settings.model,
    progressBetween(progress, 0, 0.4),
  );
  const judged = judgeStudents(use, { exam, pair, settings }, progressBetween(progress, 0.4, 0.9));
  const { weighing, prevalence, flagged, results } = judged;
  progress(0.9, 'Looking at the cohort');
  const compared = weighing.statuses.reduce((count, status) => count + Number(status === 'ok'), 0);
  const overview: Report = {
    tables: { items: itemTable(exam.items, items) },
    summary: {
      students: pair.studentCount,
      compared,
      flagged: flagged.reduce((sum, is) => sum + is, 0),
      expectedFalseFlags: expectedFalseFlags(flagged, judged.posteriors),
      prevalence,
    },
    notices: [...notices, ...smallCohortNotices(pair.studentCount)],
  };
  const reports = [overview, weighing, attributeReport(judged, roles)];
  if (settings.diagnostics) reports.push(diagnosticReport(judged, population));
  const model: DifferencingModel = {
    use: use.kind,
    itemIds: exam.items.map((item) => item.id),
    compromised: exam.items.map((item) => item.compromised),
    items,
    prevalence,
    ...weighing.baseline,
  };

  return {
    results,
    tables: Object.fromEntries(reports.flatMap((report) => Object.entries(report.tables))),
    summary: Object.fromEntries(reports.flatMap((report) => Object.entries(report.summary))),
    model,
    notices: reports.flatMap((report) => report.notices),
  };
}

function smallCohortNotices(studentCount: number): Notice[] {
  if (studentCount >= SMALL_COHORT) return [];
  return [
    {
      code: 'small-cohort',
      message: `With only ${countOf(studentCount, 'student')}, the prevalence and what is usual for honest students come mostly from cautious priors, unless you state them. The Bayes factor itself does not depend on them.`,
    },
  ];
}
