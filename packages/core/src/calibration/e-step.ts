import {
  forEachAnswer,
  orderByRows,
  PatternTable,
  StudentCurves,
  type AbilityGrid,
  type Item,
  type PackedResponses,
} from '../irt';
import { StudentWeigher } from './student-weigher';

/** The normal distribution of ability in the cohort. */
export interface Population {
  mean: number;
  sd: number;
}

/**
 * What the M-step needs about one item. Its expected log-likelihood is
 *
 *     linear · parameters + Σ counts[x][node] · ln P(x | node).
 *
 * For Rasch, 2PL and GPCM items the scores enter through `linear` alone, and every student is
 * counted under score 0. For the others `linear` is zero.
 */
export interface ItemExpectations {
  counts: Float64Array[];
  linear: Float64Array;
}

export interface Expectations {
  logLikelihood: number;
  items: ItemExpectations[];
  /** The moments of the students' posteriors taken together. */
  population: Population;
}

/** Bock and Aitkin's (1981) E-step, at a cost of N·(I + Q) rather than N·I·Q where patterns are shared. */
export class EStep {
  /** The students of each pattern. */
  private readonly patterns: Int32Array[] = [];
  private readonly posteriorMeans: Float64Array;

  constructor(private readonly packed: PackedResponses) {
    const { patternBlocks, studentCount, answered } = packed;
    const order = orderByRows(patternBlocks, studentCount);
    for (let from = 0, end = 1; end <= studentCount; end++) {
      if (end < studentCount && packed.samePattern(order[from], order[end])) continue;
      if (answered[order[from]] > 0) this.patterns.push(order.subarray(from, end));
      from = end;
    }
    this.posteriorMeans = new Float64Array(studentCount);
  }

  run(items: readonly Item[], population: Population, grid: AbilityGrid): Expectations {
    const rowCounts = new PatternTable(this.packed.patternBlocks, grid.size);
    const curves = new StudentCurves(this.packed, items, grid);
    const totals = new Float64Array(grid.size);
    const weigher = new StudentWeigher(curves, population, this.posteriorMeans);
    for (const students of this.patterns) {
      weigher.weighPattern(students);
      const { from, end } = weigher;
      rowCounts.addToRows(weigher.totals, students[0], from, end);
      for (let node = from; node < end; node++) totals[node] += weigher.totals[node];
    }

    const expected = items.map((item) => ({
      counts: [0, ...item.d].map(() => new Float64Array(grid.size)),
      linear: new Float64Array(item.d.length + 1),
    }));
    rowCounts.scatter(expected.map(({ counts }) => counts));
    this.addSufficientStatistics(expected);
    // The curves leave out Σ dₓ, which does not depend on ability.
    const interceptSum = items.reduce(
      (sum, { d }, item) =>
        d.reduce((all, value, k) => all + value * expected[item].linear[k + 1], sum),
      0,
    );
    return {
      logLikelihood: weigher.logMarginals + interceptSum,
      items: expected,
      population: momentsOf(totals, grid.nodes),
    };
  }

  /** Σ x·E[θ | answers] for the slope, and the count of each score for its intercept. */
  private addSufficientStatistics(expected: ItemExpectations[]): void {
    for (const block of this.packed.scoreBlocks) {
      const students = new Int32Array(block.rowCount);
      const abilities = new Float64Array(block.rowCount);
      totalByRow(block.rowOfStudent, this.posteriorMeans, students, abilities);
      forEachAnswer(block, (row, item, score) => {
        if (score === 0) return;
        expected[item].linear[0] += score * abilities[row];
        expected[item].linear[score] += students[row];
      });
    }
  }
}

function totalByRow(
  rows: Uint8Array,
  values: Float64Array,
  counts: Int32Array,
  sums: Float64Array,
): void {
  for (let student = 0; student < rows.length; student++) {
    counts[rows[student]]++;
    sums[rows[student]] += values[student];
  }
}

function momentsOf(weights: Float64Array, nodes: Float64Array): Population {
  const average = (value: (theta: number) => number): number =>
    weights.reduce((sum, weight, node) => sum + weight * value(nodes[node]), 0) /
    weights.reduce((sum, weight) => sum + weight, 0);
  const mean = average((theta) => theta);
  return { mean, sd: Math.sqrt(average((theta) => (theta - mean) ** 2)) };
}
