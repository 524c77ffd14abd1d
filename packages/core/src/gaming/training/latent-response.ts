import type { Progress } from '../../common';
import { correlation } from '../../stats';
import { PAPER_FEATURE_NAMES } from '../evidence/features';
import { candidateTerms, type Candidate } from './candidates';
import { actionSums, type Formula } from './detector';
import { leaveOneOutFit } from './leave-one-out';
import {
  accuracyOf,
  meanOfKnown,
  predictedRates,
  targetsOf,
  type TrainingSet,
} from './training-set';
import { bestFirst, WeightSearch, type Searcher, type Trial } from './weight-search';

export const STOPPING_RULES = ['six-terms', 'cross-validation'] as const;
export type StoppingRule = (typeof STOPPING_RULES)[number];

const MOST_TERMS: Record<StoppingRule, number> = { 'six-terms': 6, 'cross-validation': 12 };
const SHARE_OF_BEST = 0.6;
const TOO_ALIKE = 0.7;
const LEADERS = 8;
const LEAST_GAIN = 1e-9;

/** The paper's trainer (section 2.3). Undefined if no term follows the observations at all. */
export function trainLatentResponse(
  set: TrainingSet,
  stopping: StoppingRule,
  progress: Progress,
  searcherFor = (sums: Float64Array): Searcher => new WeightSearch(set, sums),
): Formula | undefined {
  const names = set.reads === 'tutor-log' ? PAPER_FEATURE_NAMES : set.names;
  const candidates = candidateTerms(set, { names, columns: set.columns });
  const targets = targetsOf(set.cases);
  const searchBeyond = (trials: Trial[]): Searcher =>
    searcherFor(actionSums(formulaOf(trials), set));

  // A new term changes the best weights of the earlier ones. The last trial holds the whole fit.
  const refit = (chosen: Trial[]): void => {
    for (let left = chosen.length; left > 0; left--) {
      const [oldest] = chosen.splice(0, 1);
      const { correlation: current } = chosen[chosen.length - 1];
      const tuned = searchBeyond(chosen).refine(oldest);
      chosen.push(tuned.correlation > current ? tuned : { ...oldest, correlation: current });
    }
  };

  const extend = (start: Trial): Formula => {
    const chosen = [start];
    let validated = stopping === 'cross-validation' ? leaveOneOutFit(first, [start], targets) : 0;
    while (chosen.length < MOST_TERMS[stopping]) {
      const search = searchBeyond(chosen);
      const unused = candidates.filter((each) =>
        chosen.every(({ candidate }) => candidate !== each),
      );
      const leaders = bestFirst(
        estimates(search, search.shortlist(unused))
          .slice(0, LEADERS)
          .map((each) => search.refine(each)),
      );
      if (!(leaders[0]?.correlation > chosen[chosen.length - 1].correlation + LEAST_GAIN)) break;
      if (stopping === 'cross-validation') {
        const fit = leaveOneOutFit(search, leaders, targets);
        if (fit < validated) break;
        validated = fit;
      }
      chosen.push(leaders[0]);
      refit(chosen);
    }
    return formulaOf(chosen);
  };

  const first = searchBeyond([]);
  const survivors = filterByCorrelation(first, candidates);
  const detectors = survivors.map((survivor, done) => {
    progress(done / survivors.length, 'Selecting terms');
    const formula = extend(survivor);
    const fit = accuracyOf(set.cases, predictedRates(formula, set));
    return { formula, area: meanOfKnown([fit.aPrimeNonGaming, fit.aPrimeNotHurt]) || 0 };
  });
  return detectors.sort((a, b) => b.area - a.area)[0]?.formula;
}

/** Fast Correlation-Based Filtering: good single terms, and of two alike only the better. */
function filterByCorrelation(search: Searcher, candidates: Candidate[]): Trial[] {
  const estimated = estimates(search, candidates).filter((trial) => trial.correlation > 0);
  // An estimate can fall a little short of a term's best, so the first cut is lenient.
  const hopeful = estimated.filter((trial) => trial.correlation >= 0.4 * estimated[0].correlation);
  const singles = bestFirst(hopeful.map((trial) => search.refine(trial)));
  const kept: { trial: Trial; rates: Float64Array }[] = [];
  for (const trial of singles) {
    if (trial.correlation < SHARE_OF_BEST * singles[0].correlation) break;
    const rates = search.ratesWith(trial);
    const isNew = kept.every((other) => Math.abs(correlation(rates, other.rates)) <= TOO_ALIKE);
    if (isNew) kept.push({ trial, rates });
  }
  return kept.map(({ trial }) => trial);
}

function estimates(search: Searcher, candidates: Candidate[]): Trial[] {
  return bestFirst(candidates.map((candidate) => search.estimate(candidate)));
}

function formulaOf(trials: Trial[]): Formula {
  const terms = trials.map(({ weight, candidate }) => ({ weight, features: candidate.features }));
  return { method: 'lrm', intercept: 0, terms };
}
