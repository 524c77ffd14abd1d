import { evenSample, indexesWhere } from '../../common';
import { mean } from '../../stats';
import type { Candidate } from './candidates';
import { THRESHOLD } from './detector';
import { Moments } from './moments';
import { targetsOf, type TrainingSet } from './training-set';

export interface Trial {
  candidate: Candidate;
  weight: number;
  correlation: number;
}

/** What the trainer needs of a weight search. The tests give it a plain one to compare with. */
export type Searcher = Pick<WeightSearch, 'shortlist' | 'estimate' | 'refine' | 'ratesWith'>;

/** A float's exponent and first two bits of mantissa give four buckets per doubling. */
const BUCKET_SHIFT = 21;
const BUCKETS = 64;
/** The buckets reach from 2⁻⁸ to 2⁸ times a term's usual size. */
const BELOW_USUAL = 32;
const REFINED_BUCKETS = 3;
const BEYOND_LAST = 1.25;
/** Breakpoints closer than this are one, so that a rounded weight still falls between two. */
const DISTINCT = 1 + 1e-4;

const SAMPLED_ZEROS = 64;
const SHORTLIST = 32;

const floatView = new Float32Array(1);
const bitsView = new Int32Array(floatView.buffer);

/**
 * Finds the best weight for one more term, given the sum of the others.
 *
 * Correlation is a step function of the weight, so there is no gradient to descend. An action
 * changes sides when weight × pull passes 1, where pull = x / (0.5 − sum). `estimate` buckets the
 * pulls to try 128 weights in one pass; `refine` then sweeps the nearby breakpoints exactly.
 */
export class WeightSearch {
  private readonly inverseMargins: Float32Array;
  /** +1 if changing sides makes the action gaming, −1 if it clears it. */
  private readonly changes: Int8Array;
  private readonly rates: Float64Array;
  private readonly shares: Float64Array;
  /** Targets, centred and scaled to length 1. */
  private readonly targets: Float64Array;
  private readonly pulls: Float32Array;
  private readonly everyone: Float64Array;
  /** Every case with a target above 0, and an even sample that stands for the rest. */
  private readonly sample: Float64Array;

  constructor({ cases, starts }: TrainingSet, sums: Float64Array) {
    this.inverseMargins = new Float32Array(sums.length);
    this.changes = new Int8Array(sums.length);
    this.rates = new Float64Array(cases.length);
    this.shares = this.rates.map((_, each) => 1 / (starts[each + 1] - starts[each]));
    this.pulls = new Float32Array(Math.round(1 / this.shares.reduce((a, b) => Math.min(a, b))));
    for (let each = 0; each < cases.length; each++) {
      for (let at = starts[each]; at < starts[each + 1]; at++) {
        const margin = THRESHOLD - sums[at];
        this.inverseMargins[at] = 1 / (margin || 1e-12);
        this.changes[at] = margin < 0 ? -1 : 1;
        if (margin < 0) this.rates[each] += this.shares[each];
      }
    }
    const targets = targetsOf(cases);
    const centre = mean(targets);
    const length = Math.sqrt(targets.reduce((sum, value) => sum + (value - centre) ** 2, 0));
    this.targets = targets.map((value) => (value - centre) / length);
    this.everyone = targets.map(() => 1);
    this.sample = targets.map((value) => Number(value > 0));
    const zeros = indexesWhere(targets, (value) => value === 0);
    const sampled = evenSample(zeros, SAMPLED_ZEROS);
    for (const each of sampled) this.sample[each] = zeros.length / sampled.length;
  }

  /** The candidates that do best on the sample. Most students have a target of 0 and add little. */
  shortlist(candidates: Candidate[]): Candidate[] {
    const trials = bestFirst(candidates.map((each) => this.estimate(each, this.sample)));
    return trials.slice(0, SHORTLIST).map(({ candidate }) => candidate);
  }

  estimate(candidate: Candidate, counts = this.everyone): Trial {
    const { inverseMargins, changes, pulls, rates, shares, targets } = this;
    const { actions, values, starts } = candidate.support;
    const { factor } = candidate;
    const pullBits = new Int32Array(pulls.buffer);
    floatView[0] = candidate.size / THRESHOLD;
    const lowest = (bitsView[0] >> BUCKET_SHIFT) - BELOW_USUAL;
    // Positive weights have the first half of each array, and negative weights the second.
    const net = new Int32Array(2 * BUCKETS);
    const [sums, squares, products] = [0, 1, 2].map(() => new Float64Array(2 * BUCKETS));
    for (let each = 0; each < rates.length; each++) {
      const first = starts[each];
      const count = starts[each + 1] - first;
      if (count === 0 || counts[each] === 0) continue;
      for (let k = 0; k < count; k++) {
        const at = actions[first + k];
        pulls[k] = values[first + k] * factor[at] * inverseMargins[at];
        const level = ((pullBits[k] & 0x7fffffff) >> BUCKET_SHIFT) - lowest;
        // Without branches: clamp the level to the buckets. Bucket 0 is never swept.
        const over = (level & ~(level >> 31)) - (BUCKETS - 1);
        net[BUCKETS - 1 + (over & (over >> 31)) + (pullBits[k] >>> 31) * BUCKETS] += changes[at];
      }
      for (let side = 0; side <= BUCKETS; side += BUCKETS) {
        let rate = rates[each];
        for (let bucket = side + BUCKETS - 1; bucket > side; bucket--) {
          if (net[bucket] === 0) continue;
          const step = net[bucket] * shares[each];
          net[bucket] = 0;
          const counted = step * counts[each];
          sums[bucket] += counted;
          squares[bucket] += counted * (2 * rate + step);
          products[bucket] += counted * targets[each];
          rate += step;
        }
      }
    }
    const best = { candidate, weight: 0, correlation: -Infinity };
    for (const side of [0, BUCKETS]) {
      const moments = new Moments(rates, targets, counts);
      for (let level = BUCKETS - 1; level > 0; level--) {
        const bucket = side + level;
        if (squares[bucket] === 0 && products[bucket] === 0) continue;
        const correlation = moments.add(sums[bucket], squares[bucket], products[bucket]);
        if (!(correlation > best.correlation)) continue;
        bitsView[0] = (lowest + level) << BUCKET_SHIFT;
        Object.assign(best, { correlation, weight: (side ? -1 : 1) / floatView[0] });
      }
    }
    return best;
  }

  /** The weight returned lies midway between two breakpoints. */
  refine({ candidate, weight }: Trial): Trial {
    const { shares, targets } = this;
    const reach = 2 ** (REFINED_BUCKETS / 4);
    const [least, most] = [Math.abs(weight) / reach, Math.abs(weight) * reach];
    const rates = this.rates.slice();
    const near: { breakpoint: number; each: number; change: number }[] = [];
    let [before, after] = [0, Infinity];
    this.eachBreakpoint(candidate, Math.sign(weight), (breakpoint, each, change) => {
      if (breakpoint > most) after = Math.min(after, breakpoint);
      else if (breakpoint >= least) near.push({ breakpoint, each, change });
      else {
        rates[each] += change * shares[each];
        before = Math.max(before, breakpoint);
      }
    });
    near.sort((a, b) => a.breakpoint - b.breakpoint);
    const moments = new Moments(rates, targets, this.everyone);
    const best = { candidate, weight, correlation: -Infinity };
    const consider = (from: number, to: number, correlation: number): void => {
      if (!(from > 0 && to > from * DISTINCT && correlation > best.correlation)) return;
      const between = to < Infinity ? Math.sqrt(from * to) : from * BEYOND_LAST;
      best.weight = Math.sign(weight) * Number(between.toPrecision(6));
      best.correlation = correlation;
    };
    consider(before, near[0]?.breakpoint ?? after, moments.add(0, 0, 0));
    near.forEach(({ breakpoint, each, change }, k) => {
      const step = change * shares[each];
      const correlation = moments.add(step, step * (2 * rates[each] + step), step * targets[each]);
      rates[each] += step;
      consider(breakpoint, near[k + 1]?.breakpoint ?? after, correlation);
    });
    return best;
  }

  /** Each case's gaming rate with the term added. */
  ratesWith({ candidate, weight }: Trial): Float64Array {
    const rates = this.rates.slice();
    this.eachBreakpoint(candidate, Math.sign(weight), (breakpoint, each, change) => {
      if (breakpoint < Math.abs(weight)) rates[each] += change * this.shares[each];
    });
    return rates;
  }

  private eachBreakpoint(
    { support: { actions, values, starts }, factor }: Candidate,
    sign: number,
    visit: (breakpoint: number, each: number, change: number) => void,
  ): void {
    const { inverseMargins, changes } = this;
    for (let each = 0; each < starts.length - 1; each++) {
      for (let k = starts[each]; k < starts[each + 1]; k++) {
        const pull = sign * values[k] * factor[actions[k]] * inverseMargins[actions[k]];
        if (pull > 0) visit(1 / pull, each, changes[actions[k]]);
      }
    }
  }
}

export function bestFirst(trials: Trial[]): Trial[] {
  return trials
    .filter((trial) => trial.correlation > -Infinity)
    .sort((a, b) => b.correlation - a.correlation);
}
