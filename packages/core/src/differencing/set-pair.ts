import { indexesWhere } from '../common';
import {
  selectItems,
  AbilityGrid,
  orderByRows,
  PackedResponses,
  peakInformation,
  StudentCurves,
  type Item,
  type Responses,
} from '../irt';

/** Items, and every student's scores on them. */
export interface ScoredSet {
  items: readonly Item[];
  responses: Responses;
  /** Where each item stands in the exam. */
  positions: readonly number[];
}

/** The set of an exam's items that have parameters and pass a test. */
export function scoredSet(
  examItems: readonly (Item | null)[],
  responses: Responses,
  includes: (position: number) => boolean = () => true,
): ScoredSet {
  const positions = indexesWhere(examItems, (item, at) => !!item && includes(at));
  const items = positions.flatMap((at) => examItems[at] ?? []);
  return { items, responses: selectItems(responses, positions), positions };
}

/** The N(0, 10) prior leaves weight far out: for a perfect suspect set, stopping at 4 loses 47%. */
const LOWEST_ABILITY = -12;
const HIGHEST_ABILITY = 20;

/** The secure set (1) and the suspect set (2) of the same students, on one grid. */
export class SetPair {
  readonly studentCount: number;
  readonly grid: AbilityGrid;
  readonly secure: PackedResponses;
  readonly suspect: PackedResponses;
  /** The students who answered an item of each set, with equal patterns together. */
  readonly comparable: Int32Array;

  constructor(
    readonly secureSet: ScoredSet,
    readonly suspectSet: ScoredSet,
  ) {
    const secure = new PackedResponses(secureSet.responses, secureSet.items);
    const suspect = new PackedResponses(suspectSet.responses, suspectSet.items);
    this.studentCount = secure.studentCount;
    this.secure = secure;
    this.suspect = suspect;
    this.comparable = orderByRows(
      [...secure.patternBlocks, ...suspect.patternBlocks],
      this.studentCount,
    ).filter((student) => secure.answered[student] > 0 && suspect.answered[student] > 0);
    this.grid = gridFor(
      [...secureSet.items, ...suspectSet.items],
      secure.mostAnswered + suspect.mostAnswered,
    );
  }

  /** One entry per student, each NaN until it is filled in. */
  blank(): Float64Array {
    return new Float64Array(this.studentCount).fill(NaN);
  }

  curves(suspectItems: readonly Item[] = this.suspectSet.items): [StudentCurves, StudentCurves] {
    return [
      new StudentCurves(this.secure, this.secureSet.items, this.grid),
      new StudentCurves(this.suspect, suspectItems, this.grid),
    ];
  }
}

/** Fine enough for the narrowest likelihood, and to interpolate the steepest item's curve. */
export function gridFor(items: readonly Item[], mostAnswered: number): AbilityGrid {
  const steepest = Math.max(...items.map(({ a, d }) => Math.abs(a) * Math.sqrt(d.length)));
  const precision = peakInformation(items, mostAnswered) + 1;
  const nodesPerUnit = Math.ceil(Math.max(8, 4 * steepest, Math.sqrt(precision) / 0.7));
  return new AbilityGrid(LOWEST_ABILITY, HIGHEST_ABILITY, nodesPerUnit);
}
