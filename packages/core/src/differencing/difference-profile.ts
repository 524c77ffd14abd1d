import { rescaleItem, type StudentCurves } from '../irt';
import { BayesFactor } from './bayes-factor';
import type { SetPair } from './set-pair';

const WIDEST_LAG_STEP = 0.125;
/** The grid is fine enough for the Bayes factor's edge; a smooth integrand needs half the nodes. */
const NODE_STRIDE = 2;
const NEGLIGIBLE_SHARE = 1e-7;
/** Keeps the profile finite for a student who does absurdly worse on the suspect set. */
const LARGEST_LOG_SCALE = 600;

/**
 * How likely a student's answers are for each difference δ = θ₂ − θ₁, relative to the paper's M2:
 *
 *     profile(δ) = ∫ L₁(θ) L₂(θ + δ) φ(θ) dθ / p(X | M2).
 *
 * Averaging it over the honest students' δ gives 1/B. With `shift`, both δ and M2 are measured
 * from that much ordinary difference, so that M2 stays "better than honest students do".
 */
export class DifferenceProfile {
  /** δ = lag · lagStep. */
  readonly lagStep: number;
  /** Equation 6 for the student last computed, after the shift. */
  logBayesFactor = 0;
  private readonly nodesPerLag: number;
  private readonly secure: StudentCurves;
  private readonly suspect: StudentCurves;
  private readonly bayesFactor: BayesFactor;
  private readonly density1: Float64Array;
  private readonly likelihood2: Float64Array;

  constructor(pair: SetPair, shift: number) {
    const { step, size } = pair.grid;
    [this.secure, this.suspect] = pair.curves(
      pair.suspectSet.items.map((item) => rescaleItem(item, shift, 1)),
    );
    this.bayesFactor = new BayesFactor(this.secure, this.suspect);
    this.nodesPerLag = Math.max(1, Math.floor(WIDEST_LAG_STEP / step));
    this.lagStep = this.nodesPerLag * step;
    this.density1 = new Float64Array(size);
    this.likelihood2 = new Float64Array(size);
  }

  /** Fills `profile` with the lags from `firstLag` on. */
  compute(student: number, firstLag: number, profile: Float64Array): void {
    const { bayesFactor, density1, likelihood2, nodesPerLag } = this;
    this.secure.select(student);
    this.suspect.select(student);
    this.logBayesFactor = bayesFactor.compute();
    const { f1, f2, from, to, inversePrior } = bayesFactor;
    f1.expand(from, to, density1);
    f2.expand(from, to, likelihood2);
    let edgePeak = 0;
    for (let node = from; node <= to; node++) {
      edgePeak = Math.max(edgePeak, density1[node] * likelihood2[node]);
      likelihood2[node] *= inversePrior[node];
    }
    const logScale = f1.at(f1.mode) + f2.at(f2.mode) - bayesFactor.logHigherAbility;
    const scale = Math.exp(Math.min(logScale, LARGEST_LOG_SCALE)) * NODE_STRIDE * f1.grid.step;
    profile.fill(0);
    for (let node = from; node <= to; node += NODE_STRIDE) {
      if (density1[node] < NEGLIGIBLE_SHARE * edgePeak) continue;
      const weight = density1[node] * scale;
      const origin = node + firstLag * nodesPerLag;
      const start = Math.max(0, Math.ceil((from - origin) / nodesPerLag));
      const end = Math.min(profile.length, Math.floor((to - origin) / nodesPerLag) + 1);
      for (let lag = start; lag < end; lag++)
        profile[lag] += weight * likelihood2[origin + lag * nodesPerLag];
    }
  }
}
