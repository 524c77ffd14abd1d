import { evenSample, tableOfRows, type Table } from '../common';
import type { SetPair } from '../differencing';
import type { ExamItem } from '../exam';
import { ItemResponse, MISSING } from '../irt';

const MOST_STUDENTS = 5000;

/**
 * Which suspect items carry the signal: how far the flagged students, and the others, scored above
 * what their secure ability predicts. Flagged students were picked for doing so on the whole set,
 * so compare the items with each other and not with zero.
 */
export function itemSignalTable(
  examItems: readonly ExamItem[],
  { suspectSet, comparable }: SetPair,
  abilities: Float64Array,
  flagged: Uint8Array,
): Table {
  const { itemCount, scores } = suspectSet.responses;
  const [others, cases] = [0, 1].map((kind) =>
    evenSample(
      comparable.filter((student) => flagged[student] === kind),
      MOST_STUDENTS,
    ),
  );
  const rows = suspectSet.items.flatMap((item, column) => {
    const response = new ItemResponse(item);
    const compare = (
      students: Int32Array,
    ): { count: number; observed: number; expected: number } => {
      let [count, observed, expected] = [0, 0, 0];
      for (const student of students) {
        const score = scores[student * itemCount + column];
        if (score === MISSING) continue;
        count++;
        observed += score;
        expected += response.at(abilities[student]).expectedScore;
      }
      return { count, observed: observed / count, expected: expected / count };
    };
    const { count, observed, expected } = compare(cases);
    if (count === 0) return [];
    const rest = compare(others);
    return {
      item_id: examItems[suspectSet.positions[column]].id,
      flagged_answers: count,
      observed,
      expected,
      excess: observed - expected,
      excess_of_others: rest.observed - rest.expected,
    };
  });
  return tableOfRows(rows.sort((left, right) => right.excess - left.excess));
}
