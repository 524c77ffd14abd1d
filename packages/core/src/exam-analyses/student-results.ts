import { strengthOfPosterior, type StudentResults } from '../analysis';
import {
  booleanColumn,
  numberColumn,
  progressBetween,
  textColumn,
  type Column,
  type Progress,
} from '../common';
import {
  evidenceBand,
  fitPrevalence,
  flagByCutoff,
  flagByFalseDiscoveryRate,
  furtherStatistics,
  posteriorProbabilities,
  scoreDifferences,
  type SetPair,
} from '../differencing';
import type { Exam } from '../exam';
import type { Comparison, DifferencingModel, ExamUse, UseSettings, Weighing } from './exam-use';

export interface Judgement extends Comparison {
  weighing: Weighing;
  prevalence: number;
  posteriors: Float64Array;
  flagged: Uint8Array;
  results: StudentResults;
}

/** The paper's statistics for everyone, and flags from the use's own evidence and the prevalence. */
export function judgeStudents(
  use: ExamUse,
  { exam, pair, settings }: { exam: Exam; pair: SetPair; settings: UseSettings },
  progress: Progress,
  stored?: DifferencingModel,
): Judgement {
  const found = scoreDifferences(pair, {
    estimator: settings.estimator,
    progress: progressBetween(progress, 0, 0.4),
  });
  const comparison = { exam, pair, found, settings };
  const weighing = use.weigh(comparison, progressBetween(progress, 0.6, 1), stored);
  const { logFactors, statuses, rankings } = weighing;
  const prevalence = settings.prevalence ?? stored?.prevalence ?? fitPrevalence(logFactors);
  const posteriors = posteriorProbabilities(logFactors, prevalence);
  statuses.forEach((status, student) => status === 'ok' || (posteriors[student] = NaN));
  const flagged =
    settings.bfCutoff === undefined
      ? flagByFalseDiscoveryRate(logFactors, posteriors, settings.fdr)
      : flagByCutoff(found.logBayesFactor, settings.bfCutoff);

  const table = [
    textColumn('status', statuses),
    numberColumn('theta_1', found.theta1),
    numberColumn('theta_2', found.theta2),
    numberColumn('theta', found.theta),
    numberColumn('slr', found.slr),
    numberColumn('p_value', found.pValue),
    numberColumn('log_bf', found.logBayesFactor),
    textColumn(
      'evidence',
      Array.from(found.logBayesFactor, (log) => (Number.isNaN(log) ? '' : evidenceBand(log))),
    ),
    numberColumn('posterior', posteriors),
    booleanColumn('flagged', flagged),
    textColumn(
      'strength',
      Array.from(flagged, (is, student) => (is ? strengthOfPosterior(posteriors[student]) : '')),
    ),
    ...weighing.columns,
    ...(settings.furtherStatistics ? furtherColumns(pair) : []),
  ];
  const ranking = Object.values(rankings).at(-1) ?? found.logBayesFactor;
  return { ...comparison, weighing, prevalence, posteriors, flagged, results: { table, ranking } };
}

function furtherColumns(pair: SetPair): Column[] {
  const { rStar, pLugannaniRice, scoreZ, waldZ } = furtherStatistics(pair);
  return [
    numberColumn('r_star', rStar),
    numberColumn('p_lugannani_rice', pLugannaniRice),
    numberColumn('score_z', scoreZ),
    numberColumn('wald_z', waldZ),
  ];
}
