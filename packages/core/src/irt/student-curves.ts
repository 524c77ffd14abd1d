import type { AbilityGrid } from './ability-grid';
import type { Item } from './item';
import { LogCurve } from './log-curve';
import type { PackedResponses } from './packed-responses';
import { PatternTable, tabulateItems } from './pattern-table';

/**
 * The log-likelihood of one student at a time (Equation 1), up to a constant, and any number of
 * posteriors derived from it. Selecting a student with the last one's pattern costs almost nothing.
 */
export class StudentCurves {
  readonly likelihood: LogCurve;
  /** The student who was selected last, or −1. */
  student = -1;
  private readonly table: PatternTable;
  /** Each student's T. */
  readonly tilts: Float64Array;
  private readonly posteriors: { curve: LogCurve; logPrior: Float64Array }[] = [];

  constructor(
    readonly packed: PackedResponses,
    readonly items: readonly Item[],
    readonly grid: AbilityGrid,
  ) {
    const logProbabilities = tabulateItems(items, grid, (at, score) => at.logProbability[score]);
    const concave = items.every((item) => item.model !== '3pl');
    this.likelihood = new LogCurve(grid, concave);
    this.table = new PatternTable(packed.patternBlocks, grid.size).gather(logProbabilities);
    this.tilts = packed.weightedScores(items);
  }

  /** A curve that `select` keeps equal to the likelihood times a normal prior. */
  posterior(mean: number, sd: number): LogCurve {
    const curve = new LogCurve(this.grid, this.likelihood.concave);
    this.posteriors.push({ curve, logPrior: this.grid.normalLogDensity(mean, sd) });
    this.student = -1;
    return curve;
  }

  /** True if the pattern, and so the base of every curve, changed. */
  select(student: number): boolean {
    const { likelihood, posteriors } = this;
    const changed = this.student < 0 || !this.packed.samePattern(student, this.student);
    this.student = student;
    if (changed) this.loadPattern(student);
    likelihood.tilt = this.tilts[student];
    for (let at = 0; at < posteriors.length; at++) posteriors[at].curve.tilt = likelihood.tilt;
    return changed;
  }

  private loadPattern(student: number): void {
    const { base } = this.likelihood;
    this.table.addRowsTo(base.fill(0), student);
    this.likelihood.baseChanged();
    for (const { curve, logPrior } of this.posteriors) {
      for (let node = 0; node < base.length; node++) curve.base[node] = base[node] + logPrior[node];
      curve.baseChanged();
    }
  }
}
