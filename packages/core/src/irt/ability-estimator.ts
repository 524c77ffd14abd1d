import { CurvePeak } from './curve-peak';
import { LogCurve } from './log-curve';
import { PatternTable, tabulateItems } from './pattern-table';
import type { StudentCurves } from './student-curves';

/** Maximum likelihood, or Warm's (1989) weighted likelihood. */
export const ESTIMATORS = ['ml', 'wle'] as const;
export type Estimator = (typeof ESTIMATORS)[number];

/** Abilities are confined to ±4, as in Sinharay and Johnson (2020). */
export const ABILITY_BOUND = 4;

/** Nodes beyond the bounds that interpolation reads. */
const MARGIN = 3;

/** The ability that the selected student shows on one or more sets of items taken together. */
export class AbilityEstimator {
  theta = 0;
  /** The log-likelihood at `theta`, up to the curves' constant. */
  logLikelihood = 0;
  private readonly likelihood: LogCurve;
  private readonly weighted?: WarmWeighting;
  private readonly peak = new CurvePeak();
  private readonly from: number;
  private readonly to: number;

  constructor(
    private readonly sets: readonly StudentCurves[],
    estimator: Estimator,
  ) {
    const { grid } = sets[0];
    const concave = sets.every((set) => set.likelihood.concave);
    this.likelihood = sets.length === 1 ? sets[0].likelihood : new LogCurve(grid, concave);
    this.from = grid.nodeAt(-ABILITY_BOUND);
    this.to = grid.nodeAt(ABILITY_BOUND);
    if (estimator === 'wle') this.weighted = new WarmWeighting(sets);
  }

  estimate(patternChanged: boolean): void {
    const { likelihood, weighted, peak, from, to } = this;
    if (this.sets.length > 1) this.pool(patternChanged);
    if (weighted) {
      if (patternChanged) weighted.load(likelihood, from - MARGIN, to + MARGIN);
      weighted.curve.tilt = likelihood.tilt;
    }
    this.theta = peak.find(weighted?.curve ?? likelihood, from, to).theta;
    this.logLikelihood = weighted ? peak.valueAt(likelihood, this.theta) : peak.height;
  }

  private pool(patternChanged: boolean): void {
    const { likelihood, sets } = this;
    likelihood.tilt = 0;
    if (patternChanged) likelihood.base.fill(0);
    for (let set = 0; set < sets.length; set++) {
      const { base, tilt } = sets[set].likelihood;
      likelihood.tilt += tilt;
      if (!patternChanged) continue;
      for (let node = this.from - MARGIN; node <= this.to + MARGIN; node++) {
        likelihood.base[node] += base[node];
      }
    }
  }
}

/** Warm's estimate solves ℓ′ + J/2I = 0, so it is the peak of ℓ + ∫ J/2I. */
class WarmWeighting {
  readonly curve: LogCurve;
  private readonly tables: { set: StudentCurves; information: PatternTable; bias: PatternTable }[];
  private readonly information: Float64Array;
  private readonly bias: Float64Array;

  constructor(sets: readonly StudentCurves[]) {
    const { grid } = sets[0];
    this.curve = new LogCurve(grid, false);
    this.information = new Float64Array(grid.size);
    this.bias = new Float64Array(grid.size);
    this.tables = sets.map((set) => {
      const tabulate = (term: 'information' | 'warmTerm'): PatternTable =>
        new PatternTable(set.packed.patternBlocks, grid.size).gather(
          tabulateItems(set.items, grid, (response) => response[term]),
        );
      return { set, information: tabulate('information'), bias: tabulate('warmTerm') };
    });
  }

  load(likelihood: LogCurve, from: number, to: number): void {
    const information = this.information.fill(Number.MIN_VALUE);
    const bias = this.bias.fill(0);
    for (const table of this.tables) {
      table.information.addRowsTo(information, table.set.student);
      table.bias.addRowsTo(bias, table.set.student);
    }
    for (let node = from - 1; node <= to + 2; node++) bias[node] /= 2 * information[node];
    const { step } = this.curve.grid;
    for (let node = from, integral = 0; node <= to; node++) {
      this.curve.base[node] = likelihood.base[node] + integral;
      // The integral over one cell of the cubic through the four nearest nodes.
      integral +=
        (step / 24) * (13 * (bias[node] + bias[node + 1]) - bias[node - 1] - bias[node + 2]);
    }
  }
}
