import { indexes, sortByKey } from '../common';
import { MISSING, type Responses } from './responses';

/**
 * A few items read together. Students give only so many different combinations of answers to
 * them, the block's rows, so a sum over the items is worked out once per row and then looked up.
 */
export interface Block {
  items: number[];
  rowCount: number;
  /** The answers that make up each row, at row · items.length + position. */
  answers: Uint8Array;
  rowOfStudent: Uint8Array;
}

export interface ItemColumn {
  item: number;
  /** One entry per student. */
  scores: Uint8Array;
  categories: number;
  /** Whether only answered (read as score 0) or not answered matters. */
  ignoresScore: boolean;
}

const MOST_ROWS = 256;
/** A row must serve several students to repay the work of tabulating it. */
const STUDENTS_PER_ROW = 32;
const STUDENTS_PER_TILE = 256;

/** The scores item by item. Copied in tiles, so that both sides stay in the processor's cache. */
export function scoresByItem({ studentCount, itemCount, scores }: Responses): Uint8Array[] {
  const columns = Array.from({ length: itemCount }, () => new Uint8Array(studentCount));
  for (let first = 0; first < studentCount; first += STUDENTS_PER_TILE) {
    const end = Math.min(first + STUDENTS_PER_TILE, studentCount);
    for (let item = 0; item < itemCount; item++) {
      const column = columns[item];
      for (let student = first; student < end; student++) {
        column[student] = scores[student * itemCount + item];
      }
    }
  }
  return columns;
}

/** Adds items to a block until it would have too many rows, then starts the next. */
export function packBlocks(columns: readonly ItemColumn[], studentCount: number): Block[] {
  const rowLimit = Math.min(MOST_ROWS, Math.ceil(studentCount / STUDENTS_PER_ROW));
  const blocks: Block[] = [];
  let open: GrowingBlock | undefined;
  for (const column of columns) {
    if (open?.extend(column, Math.max(rowLimit, open.rows.length))) continue;
    if (open) blocks.push(open.close());
    open = new GrowingBlock(studentCount);
    open.extend(column, MOST_ROWS);
  }
  return open ? [...blocks, open.close()] : blocks;
}

class GrowingBlock {
  rows: number[][] = [[]];
  private readonly items: number[] = [];
  private rowOfStudent: Uint8Array;
  private spare: Uint8Array;

  constructor(studentCount: number) {
    this.rowOfStudent = new Uint8Array(studentCount);
    this.spare = new Uint8Array(studentCount);
  }

  /** False, with nothing changed, if the item would take the block past `rowLimit` rows. */
  extend({ item, scores, categories, ignoresScore }: ItemColumn, rowLimit: number): boolean {
    if (ignoresScore && !scores.includes(MISSING)) {
      // Everyone was given the item, so it tells no students apart.
      this.items.push(item);
      for (const row of this.rows) row.push(0);
      return true;
    }
    const { rowOfStudent, spare } = this;
    const width = categories + 1;
    const codes = CODES.map((score) => (score === MISSING ? categories : ignoresScore ? 0 : score));
    const successors = new Int16Array(this.rows.length * width).fill(-1);
    const rows: number[][] = [];
    for (let student = 0; student < scores.length; student++) {
      const code = codes[scores[student]];
      const branch = rowOfStudent[student] * width + code;
      if (successors[branch] < 0) {
        if (rows.length === rowLimit) return false;
        successors[branch] = rows.length;
        rows.push([...this.rows[rowOfStudent[student]], code === categories ? MISSING : code]);
      }
      spare[student] = successors[branch];
    }
    this.items.push(item);
    this.rows = rows;
    [this.rowOfStudent, this.spare] = [spare, rowOfStudent];
    return true;
  }

  close(): Block {
    const { items, rows, rowOfStudent } = this;
    return { items, rowCount: rows.length, answers: Uint8Array.from(rows.flat()), rowOfStudent };
  }
}

const CODES = Uint8Array.from(indexes(256));

/** Visits every answer in every row of a block, skipping items that were not given. */
export function forEachAnswer(
  { items, rowCount, answers }: Block,
  visit: (row: number, item: number, score: number) => void,
): void {
  for (let row = 0, at = 0; row < rowCount; row++) {
    for (let position = 0; position < items.length; position++, at++) {
      if (answers[at] !== MISSING) visit(row, items[position], answers[at]);
    }
  }
}

/** For each student, the sum of `value` over their answers. */
export function sumOverAnswers(
  blocks: readonly Block[],
  value: (item: number, score: number) => number,
  sums: Float64Array,
): Float64Array {
  sums.fill(0);
  for (const block of blocks) {
    const byRow = new Float64Array(block.rowCount);
    forEachAnswer(block, (row, item, score) => (byRow[row] += value(item, score)));
    addRowValues(sums, byRow, block.rowOfStudent);
  }
  return sums;
}

function addRowValues(sums: Float64Array, byRow: Float64Array, rowOfStudent: Uint8Array): void {
  for (let student = 0; student < sums.length; student++) {
    sums[student] += byRow[rowOfStudent[student]];
  }
}

/** An order of the students in which those with the same rows in every block stand together. */
export function orderByRows(blocks: readonly Block[], studentCount: number): Int32Array {
  return blocks
    .filter((block) => block.rowCount > 1)
    .reduce(
      (order, block) => sortByKey(order, block.rowOfStudent, MOST_ROWS),
      indexes(studentCount),
    );
}
