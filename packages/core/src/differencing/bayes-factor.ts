import type { LogCurve, StudentCurves } from '../irt';
import { edgeCorrection } from './edge-correction';

export interface AbilityPriors {
  /** Of θ under M1, and of θ₁ under M2. */
  secureSd: number;
  /** Of θ₂ under M2, before it is restricted to θ₂ ≥ θ₁. */
  suspectSd: number;
}

export const PAPER_PRIORS: AbilityPriors = { secureSd: 1, suspectSd: Math.sqrt(10) };

/** Running products are scaled down by this before they can overflow: log Bayes factors pass 700. */
const RESCALE_AT = 1e150;
const LOG_RESCALE = Math.log(RESCALE_AT);
const NEGLIGIBLE_SHARE = 1e-11;
/** The edge correction reads this many nodes ahead. */
const MARGIN = 3;

/**
 * Equation 6 of Sinharay and Johnson (2020) for the selected student, in two passes over the grid.
 * With f₁ and f₂ each set's likelihood times its prior,
 *
 *     p(X | M2) = 2 ∬_{θ₂ ≥ θ₁} f₁(θ₁) f₂(θ₂),      p(X | M1) = ∫ f₁(θ) f₂(θ) / prior₂(θ).
 */
export class BayesFactor {
  /** ln p(X | M1) and ln p(X | M2), both without the constant that the curves leave out. */
  logSameAbility = 0;
  logHigherAbility = 0;
  readonly f1: LogCurve;
  readonly f2: LogCurve;
  /** 1 / prior₂ at each node. */
  readonly inversePrior: Float64Array;
  /** The nodes that hold all of both curves' weight. */
  from = 0;
  to = 0;

  constructor(secure: StudentCurves, suspect: StudentCurves, priors: AbilityPriors = PAPER_PRIORS) {
    this.f1 = secure.posterior(0, priors.secureSd);
    this.f2 = suspect.posterior(0, priors.suspectSd);
    this.inversePrior = suspect.grid
      .normalLogDensity(0, priors.suspectSd)
      .map((log) => Math.exp(-log));
  }

  /** Returns ln BF₂₁. */
  compute(): number {
    const { f1, f2, inversePrior } = this;
    f1.locate(MARGIN);
    f2.locate(MARGIN);
    const from = (this.from = Math.min(f1.first, f2.first));
    const to = (this.to = Math.max(f1.last, f2.last));
    const ratios1 = f1.ratios(from, to + 2);
    const ratios2 = f2.ratios(from, to + 2);
    const growth1 = f1.growth;
    const growth2 = f2.growth;
    const logStart = f1.at(from) + f2.at(from);
    const singlePeak = f1.concave && f2.concave;

    // Along the edge θ₂ = θ₁, and the lines one and two nodes to either side of it.
    let logEdgeScale = logStart;
    let same = 0,
      edge = 0,
      back2 = 0,
      back1 = 0,
      on1 = 0,
      on2 = 0;
    for (let node = from, product = 1; node <= to; node++) {
      const step1 = growth1 * ratios1[node];
      const step2 = growth2 * ratios2[node];
      same += product * inversePrior[node];
      edge += product;
      back1 += product * step1;
      back2 += product * step1 * (growth1 * ratios1[node + 1]);
      on1 += product * step2;
      on2 += product * step2 * (growth2 * ratios2[node + 1]);
      product *= step1 * step2;
      if (singlePeak && product < NEGLIGIBLE_SHARE * edge) break;
      if (product < RESCALE_AT) continue;
      logEdgeScale += LOG_RESCALE;
      product /= RESCALE_AT;
      same /= RESCALE_AT;
      edge /= RESCALE_AT;
      back2 /= RESCALE_AT;
      back1 /= RESCALE_AT;
      on1 /= RESCALE_AT;
      on2 /= RESCALE_AT;
    }

    // Above the edge: `column` is f₂ at this node times the running sum of f₁ below it.
    let logAboveScale = logStart;
    let above = 0;
    for (let node = from, product = 1, column = 0; node <= to; node++) {
      const step2 = growth2 * ratios2[node];
      column = step2 * (column + product);
      product *= growth1 * ratios1[node] * step2;
      above += column;
      if (above < RESCALE_AT) continue;
      logAboveScale += LOG_RESCALE;
      product /= RESCALE_AT;
      column /= RESCALE_AT;
      above /= RESCALE_AT;
    }

    const { step } = f1.grid;
    const edgeWeight = 0.5 + edgeCorrection(back2 / edge, back1 / edge, on1 / edge, on2 / edge);
    const edgeShare = edge * edgeWeight * Math.exp(logEdgeScale - logAboveScale);
    this.logSameAbility = logEdgeScale + Math.log(same * step);
    this.logHigherAbility = logAboveScale + Math.log(2 * (above + edgeShare) * step * step);
    return this.logHigherAbility - this.logSameAbility;
  }
}
