import type { AbilityGrid } from './ability-grid';

/** Nodes whose density is below e⁻¹⁸ of the peak change no integral by more than 1e-7. */
const NEGLIGIBLE_LOG_DENSITY = -18;

/**
 * A log-likelihood or log-posterior on a grid, as tilt·θ + base(θ). Students with one pattern
 * share the base, and each brings only their own tilt.
 */
export class LogCurve {
  readonly base: Float64Array;
  tilt = 0;
  /** Set by `locate`: the highest node, and the range outside which the density is negligible. */
  mode = 0;
  first = 0;
  last = 0;
  private readonly nodes: Float64Array;
  private readonly baseRatios: Float64Array;
  private knownFrom = 0;
  private knownEnd = 0;

  constructor(
    readonly grid: AbilityGrid,
    /** A concave curve has one peak, which bisection finds. Only 3PL items break this. */
    readonly concave: boolean,
  ) {
    this.nodes = grid.nodes;
    this.base = new Float64Array(grid.size);
    this.baseRatios = new Float64Array(grid.size);
  }

  at(node: number): number {
    return this.tilt * this.nodes[node] + this.base[node];
  }

  /** Call after writing to `base`. */
  baseChanged(): void {
    this.knownFrom = this.knownEnd = 0;
  }

  /** The density at node + 1 is that at the node times growth · ratios[node]: no exp per node. */
  get growth(): number {
    return Math.exp(this.tilt * this.grid.step);
  }

  /** The base's share of each step, valid for nodes `from` to `end` − 1. */
  ratios(from: number, end: number): Float64Array {
    const { base, baseRatios } = this;
    if (this.knownEnd === 0) this.knownFrom = this.knownEnd = from;
    while (this.knownFrom > from) {
      const node = --this.knownFrom;
      baseRatios[node] = Math.exp(base[node + 1] - base[node]);
    }
    while (this.knownEnd < end) {
      const node = this.knownEnd++;
      baseRatios[node] = Math.exp(base[node + 1] - base[node]);
    }
    return baseRatios;
  }

  /** The highest node from `from` to `to`. */
  highestNode(from: number, to: number): number {
    const { base } = this;
    if (!this.concave) {
      let best = from;
      for (let node = from + 1; node <= to; node++) if (this.at(node) > this.at(best)) best = node;
      return best;
    }
    const rise = this.tilt * this.grid.step;
    while (from < to) {
      const middle = (from + to) >> 1;
      if (rise + base[middle + 1] > base[middle]) from = middle + 1;
      else to = middle;
    }
    return from;
  }

  /** Finds `mode`, `first` and `last`, keeping `margin` nodes clear of the grid's ends. */
  locate(margin = 0): void {
    const top = this.nodes.length - 1 - margin;
    const mode = this.highestNode(margin, top);
    const floor = this.at(mode) + NEGLIGIBLE_LOG_DENSITY;
    let first = margin;
    let last = top;
    if (this.concave) {
      for (first = mode; first > margin && this.at(first - 1) > floor;) first--;
      for (last = mode; last < top && this.at(last + 1) > floor;) last++;
    } else {
      while (this.at(first) <= floor) first++;
      while (this.at(last) <= floor) last--;
    }
    this.mode = mode;
    this.first = first;
    this.last = last;
  }

  /** Writes the density on nodes `from` to `to`, relative to that at `mode`, as a running product. */
  expand(from: number, to: number, density: Float64Array): void {
    const ratios = this.ratios(from, to);
    const { growth, mode } = this;
    density[mode] = 1;
    for (let node = mode, value = 1; node < to; node++) {
      density[node + 1] = value *= growth * ratios[node];
    }
    for (let node = mode - 1, value = 1; node >= from; node--) {
      density[node] = value *= 1 / (growth * ratios[node]);
    }
  }
}
