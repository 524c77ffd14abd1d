import type { AbilityGrid } from './ability-grid';
import type { Item } from './item';
import { ItemResponse } from './item-models';
import { forEachAnswer, type Block } from './response-blocks';

/** For each item and score, one value at every node of a grid. */
export type ItemCurves = Float64Array[][];

export function tabulateItems(
  items: readonly Item[],
  grid: AbilityGrid,
  value: (response: ItemResponse, score: number) => number,
): ItemCurves {
  return items.map((item) => {
    const response = new ItemResponse(item);
    const curves = Array.from({ length: response.categories }, () => new Float64Array(grid.size));
    for (let node = 0; node < grid.size; node++) {
      response.at(grid.nodes[node]);
      for (let score = 0; score < curves.length; score++)
        curves[score][node] = value(response, score);
    }
    return curves;
  });
}

/** One curve for each row of each pattern block. A student's curve is the sum of their rows'. */
export class PatternTable {
  /** Rows without any answer have no curve, so an adaptive test pays only for the items given. */
  private readonly curves: (Float64Array | undefined)[][];
  private readonly chosen: Float64Array[] = [];

  constructor(
    private readonly blocks: readonly Block[],
    size: number,
  ) {
    this.curves = blocks.map((block) => {
      const storage = new Float64Array(block.rowCount * size);
      const rows = new Array<Float64Array | undefined>(block.rowCount).fill(undefined);
      forEachAnswer(block, (row) => (rows[row] ??= storage.subarray(row * size, (row + 1) * size)));
      return rows;
    });
  }

  /** Sets each row to the sum of its answers' curves. */
  gather(itemCurves: ItemCurves): this {
    this.clear();
    this.forEachCurve((row, item, score) => addCurve(row, itemCurves[item][score], 0, row.length));
    return this;
  }

  /** The reverse of `gather`: adds each row to the curves of its answers. */
  scatter(itemCurves: ItemCurves): void {
    this.forEachCurve((row, item, score) => addCurve(itemCurves[item][score], row, 0, row.length));
  }

  clear(): void {
    for (const rows of this.curves) for (const row of rows) row?.fill(0);
  }

  /** Adds the student's rows to `sum`. */
  addRowsTo(sum: Float64Array, student: number): void {
    const { chosen } = this;
    const count = this.chooseRows(student);
    let at = 0;
    // Four to a pass, since reading and writing `sum` costs more than the additions.
    for (; at + 4 <= count; at += 4)
      addFourCurves(sum, chosen[at], chosen[at + 1], chosen[at + 2], chosen[at + 3]);
    for (; at < count; at++) addCurve(sum, chosen[at], 0, sum.length);
  }

  /** Adds nodes `from` to `end` − 1 of `curve` to each of the student's rows. */
  addToRows(curve: Float64Array, student: number, from: number, end: number): void {
    const count = this.chooseRows(student);
    for (let at = 0; at < count; at++) addCurve(this.chosen[at], curve, from, end);
  }

  /** Puts the student's rows first in `chosen`, and returns how many they are. */
  private chooseRows(student: number): number {
    let count = 0;
    for (let block = 0; block < this.blocks.length; block++) {
      const row = this.curves[block][this.blocks[block].rowOfStudent[student]];
      if (row) this.chosen[count++] = row;
    }
    return count;
  }

  private forEachCurve(visit: (row: Float64Array, item: number, score: number) => void): void {
    this.blocks.forEach((block, at) =>
      forEachAnswer(block, (row, item, score) => {
        const curve = this.curves[at][row];
        if (curve) visit(curve, item, score);
      }),
    );
  }
}

function addCurve(sum: Float64Array, curve: Float64Array, from: number, end: number): void {
  for (let node = from; node < end; node++) sum[node] += curve[node];
}

function addFourCurves(
  sum: Float64Array,
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  d: Float64Array,
): void {
  for (let node = 0; node < sum.length; node++)
    sum[node] += a[node] + b[node] + (c[node] + d[node]);
}
