import { categoryCount, isExponentialFamily, type Item } from './item';
import { packBlocks, scoresByItem, sumOverAnswers, type Block } from './response-blocks';
import type { Responses } from './responses';

/**
 * Responses arranged for the identity that makes Earnest fast. Up to a constant,
 *
 *     ln L(θ) = T·θ + base(θ),   T = Σ aᵢxᵢ over the Rasch, 2PL and GPCM items.
 *
 * The base depends only on a student's *pattern*: which of those items they were given, and their
 * scores on any 3PL or graded items. On a complete 2PL test everyone shares one pattern.
 */
export class PackedResponses {
  readonly studentCount: number;
  /** Scores on the items that enter T. */
  readonly scoreBlocks: Block[];
  readonly patternBlocks: Block[];
  /** How many items each student answered. */
  readonly answered: Float64Array;
  readonly mostAnswered: number;

  /** Only the items' models and numbers of scores are read, so one packing serves any parameters. */
  constructor(responses: Responses, items: readonly Item[]) {
    const { studentCount } = responses;
    const columns = scoresByItem(responses).map((scores, item) => ({
      item,
      scores,
      categories: categoryCount(items[item]),
      ignoresScore: isExponentialFamily(items[item]),
    }));
    const inT = columns.filter((column) => column.ignoresScore);
    this.studentCount = studentCount;
    this.patternBlocks = packBlocks(columns, studentCount);
    this.scoreBlocks = packBlocks(
      inT.map((column) => ({ ...column, ignoresScore: false })),
      studentCount,
    );
    this.answered = sumOverAnswers(this.patternBlocks, () => 1, new Float64Array(studentCount));
    this.mostAnswered = this.answered.reduce((most, count) => Math.max(most, count), 0);
  }

  /** T for every student. */
  weightedScores(
    items: readonly Item[],
    into: Float64Array = new Float64Array(this.studentCount),
  ): Float64Array {
    return sumOverAnswers(this.scoreBlocks, (item, score) => items[item].a * score, into);
  }

  samePattern(student: number, other: number): boolean {
    const blocks = this.patternBlocks;
    for (let block = 0; block < blocks.length; block++) {
      const { rowOfStudent } = blocks[block];
      if (rowOfStudent[student] !== rowOfStudent[other]) return false;
    }
    return true;
  }
}
