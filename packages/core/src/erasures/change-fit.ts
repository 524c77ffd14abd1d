import { indexes, tableOfRows, type Table } from '../common';
import type { ChangeCounts, Tally } from './changed-answers';
import { honestLogMass, type HonestChanges } from './honest-changes';

const MOST_CHANGES_SHOWN = 20;

/** The chance that an honest student like this one improves 0, 1, 2, … of their wrong answers. */
export function honestDistribution(
  honest: HonestChanges,
  { wrong, other }: ChangeCounts,
): number[] {
  return Array.from(indexes(wrong + 1), (improved) =>
    Math.exp(honestLogMass(honest, { wrong, other, improved })),
  );
}

/** How many students improved each number of answers, beside the honest model. The last row means "or more". */
export function changeFitTable(tallies: readonly Tally[], honest: HonestChanges): Table {
  const rows = Array.from(indexes(MOST_CHANGES_SHOWN + 1), (count) => ({
    wrong_to_right: count,
    observed: 0,
    expected_honest: 0,
  }));
  const rowOf = (count: number): (typeof rows)[number] => rows[Math.min(count, MOST_CHANGES_SHOWN)];
  for (const { students, ...counts } of tallies) {
    rowOf(counts.improved).observed += students.length;
    honestDistribution(honest, counts).forEach(
      (mass, count) => (rowOf(count).expected_honest += students.length * mass),
    );
  }
  return tableOfRows(rows);
}
