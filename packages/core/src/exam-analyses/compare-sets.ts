import { strengthOfPosterior, type StudentResults } from '../analysis';
import {
  booleanColumn,
  countOf,
  numberColumn,
  progressBetween,
  sortByKey,
  textColumn,
  type Json,
  type Notice,
  type Progress,
} from '../common';
import {
  evidenceBand,
  expectedFalseFlags,
  fitHonestDifference,
  fitPrevalence,
  flagByCutoff,
  flagByFalseDiscoveryRate,
  logFactorsAgainst,
  posteriorProbabilities,
  scoreDifferences,
  type HonestDifference,
  type SetPair,
} from '../differencing';
import { clamp } from '../stats';
import type { DifferencingSettings } from './settings';

export interface SetComparison {
  results: StudentResults;
  honest: HonestDifference;
  prevalence: number;
  summary: Record<string, Json>;
  notices: Notice[];
}

/** The paper's statistics for everyone, and flags from the fitted honest difference and prevalence. */
export function compareSets(
  pair: SetPair,
  settings: DifferencingSettings,
  progress: Progress,
): SetComparison {
  const found = scoreDifferences(pair, {
    estimator: settings.estimator,
    progress: progressBetween(progress, 0, 0.4),
  });
  const honest = fitHonestDifference(pair, orderByEvidence(pair.comparable, found.slr), {
    stated: { mean: settings.honestMean, sd: settings.honestSd, prevalence: settings.prevalence },
  });
  const logFactors = logFactorsAgainst(pair, honest, progressBetween(progress, 0.6, 1));
  const prevalence = settings.prevalence ?? fitPrevalence(logFactors);
  const posteriors = posteriorProbabilities(logFactors, prevalence);
  const flagged =
    settings.bfCutoff === undefined
      ? flagByFalseDiscoveryRate(logFactors, posteriors, settings.fdr)
      : flagByCutoff(found.logBayesFactor, settings.bfCutoff);

  const table = [
    textColumn(
      'status',
      Array.from(flagged, (_, student) => statusOf(pair, student)),
    ),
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
  ];
  const summary = {
    students: pair.studentCount,
    compared: pair.comparable.length,
    flagged: flagged.reduce((sum, is) => sum + is, 0),
    expectedFalseFlags: expectedFalseFlags(flagged, posteriors),
    prevalence,
    honestMean: honest.mean,
    honestSd: honest.sd,
  };
  return {
    results: { table, ranking: found.logBayesFactor },
    honest,
    prevalence,
    summary,
    notices: noticesFor(pair),
  };
}

function statusOf({ secure, suspect }: SetPair, student: number): string {
  if (secure.answered[student] > 0)
    return suspect.answered[student] > 0 ? 'ok' : 'no_suspect_answers';
  return suspect.answered[student] > 0 ? 'no_secure_answers' : 'no_answers';
}

const SLR_BINS = 4000;

function orderByEvidence(students: Int32Array, slr: Float64Array): Int32Array {
  const bins = new Int32Array(
    slr.map((value) => clamp(value * 100 + SLR_BINS / 2, 0, SLR_BINS - 1)),
  );
  return sortByKey(students, bins, SLR_BINS);
}

function noticesFor({ studentCount, comparable }: SetPair): Notice[] {
  if (comparable.length === studentCount) return [];
  const students = countOf(studentCount - comparable.length, 'student');
  return [
    {
      code: 'not-comparable',
      message: `No result for ${students} with no answered item in one of the two sets.`,
    },
  ];
}
