import { normalLogDensity } from '../stats';
import type { Item } from './item';
import { ItemResponse } from './item-models';

/** Evenly spaced abilities that include every whole number in their range. */
export class AbilityGrid {
  readonly nodes: Float64Array;
  readonly step: number;

  constructor(
    readonly lowest: number,
    highest: number,
    readonly nodesPerUnit: number,
  ) {
    this.step = 1 / nodesPerUnit;
    const length = (highest - lowest) * nodesPerUnit + 1;
    this.nodes = Float64Array.from({ length }, (_, node) => lowest + node / nodesPerUnit);
  }

  get size(): number {
    return this.nodes.length;
  }

  nodeAt(theta: number): number {
    return Math.round((theta - this.lowest) * this.nodesPerUnit);
  }

  normalLogDensity(mean: number, sd: number): Float64Array {
    return this.nodes.map((theta) => normalLogDensity(theta, mean, sd));
  }
}

const PROBES = new AbilityGrid(-4, 4, 2).nodes;

/**
 * About the most information that any student's answers hold. The narrowest likelihood has a
 * width of one over its root, and a grid must be finer than that.
 */
export function peakInformation(items: readonly Item[], mostAnswered: number): number {
  const responses = items.map((item) => new ItemResponse(item));
  const byItem = new Float64Array(items.length);
  let peak = 0;
  for (const theta of PROBES) {
    responses.forEach((response, item) => (byItem[item] = response.at(theta).information));
    const best = mostAnswered < items.length ? byItem.sort().subarray(-mostAnswered) : byItem;
    peak = Math.max(
      peak,
      best.reduce((sum, information) => sum + information, 0),
    );
  }
  return peak;
}
