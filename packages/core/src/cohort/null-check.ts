import type { Population } from '../calibration';
import { indexes, tableOfRows, type Table } from '../common';
import {
  scoreDifferences,
  SetPair,
  type HonestDifference,
  type ScoredSet,
  type ScoreDifferences,
} from '../differencing';
import { ItemResponse, MISSING, selectStudents, type Estimator } from '../irt';
import { drawScore } from '../simulation';
import { clamp, quantileOfSorted, Random, sortedValues } from '../stats';

const SIMULATED_STUDENTS = 10_000;
const FALSE_ALARM_RATES = [0.05, 0.01, 0.001];
const BIN_WIDTH = 0.5;
/** Kolmogorov and Smirnov's critical value at 1%. */
const CHANCE_GAP = 1.63;
/** No model is exact, and a large cohort would show gaps too small to matter. */
const HARMLESS_GAP = 0.02;

export interface NullCheck {
  tables: { null_fit: Table; cutoffs: Table };
  equalAbilitiesFit: boolean;
  honestModelFits: boolean;
  /** The Bayes factor that 1% of simulated honest students pass. */
  simulatedCutoff: number;
}

/** Compares the cohort with simulated honest students who were given the same items. */
export function checkNull(
  pair: SetPair,
  { slr }: ScoreDifferences,
  fitted: { population: Population; honest: HonestDifference; prevalence: number },
  { seed = 1, estimator }: { seed?: number; estimator: Estimator },
): NullCheck {
  const random = new Random(seed);
  const [equal, honest] = [{ mean: 0, sd: 0 }, fitted.honest].map((difference) =>
    scoreDifferences(simulateHonest(pair, fitted.population, difference, random), { estimator }),
  );
  const observed = sortedValues(slr);
  const [lowest, highest] = [-5, 10].map((reach) =>
    Math.round((quantileOfSorted(observed, 0.5) + reach) / BIN_WIDTH),
  );
  const histogram = (values: Float64Array): Float64Array => {
    const counts = new Float64Array(highest - lowest + 1);
    for (const value of values)
      counts[clamp(Math.round(value / BIN_WIDTH), lowest, highest) - lowest] +=
        observed.length / values.length;
    return counts;
  };
  const [seen, ifEqual, ifHonest] = [observed, equal.slr, honest.slr].map(histogram);
  const allowed =
    HARMLESS_GAP +
    fitted.prevalence +
    CHANCE_GAP * Math.sqrt(1 / observed.length + 1 / SIMULATED_STUDENTS);
  const fits = (expected: Float64Array): boolean => {
    let gap = 0;
    return seen.every(
      (count, bin) => Math.abs((gap += count - expected[bin])) <= allowed * observed.length,
    );
  };
  const cutoff = (values: Float64Array, rate: number): number =>
    quantileOfSorted(sortedValues(values), 1 - rate);
  return {
    tables: {
      null_fit: tableOfRows(
        Array.from(seen, (count, bin) => ({
          slr: (lowest + bin) * BIN_WIDTH,
          observed: count,
          expected_honest: ifHonest[bin],
          expected_equal_abilities: ifEqual[bin],
        })),
      ),
      cutoffs: tableOfRows(
        FALSE_ALARM_RATES.map((rate) => ({
          false_alarm_rate: rate,
          bayes_factor: Math.exp(cutoff(honest.logBayesFactor, rate)),
          slr: cutoff(honest.slr, rate),
        })),
      ),
    },
    equalAbilitiesFit: fits(ifEqual),
    honestModelFits: fits(ifHonest),
    simulatedCutoff: Math.exp(cutoff(honest.logBayesFactor, 0.01)),
  };
}

function simulateHonest(
  { secureSet, suspectSet, comparable }: SetPair,
  population: Population,
  difference: HonestDifference,
  random: Random,
): SetPair {
  const templates = indexes(SIMULATED_STUDENTS).map(
    () => comparable[random.below(comparable.length)],
  );
  const answer = (set: ScoredSet, abilities: Float64Array): ScoredSet => {
    const responses = selectStudents(set.responses, templates);
    const { scores, itemCount } = responses;
    const models = set.items.map((item) => new ItemResponse(item));
    for (let at = 0; at < scores.length; at++) {
      if (scores[at] !== MISSING)
        scores[at] = drawScore(
          models[at % itemCount].at(abilities[Math.floor(at / itemCount)]),
          random,
        );
    }
    return { ...set, responses };
  };
  const first = Float64Array.from(templates, () => random.normal(population.mean, population.sd));
  const second = first.map((ability) => ability + random.normal(difference.mean, difference.sd));
  return new SetPair(answer(secureSet, first), answer(suspectSet, second));
}
