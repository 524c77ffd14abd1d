import { InputError } from '../common';
import { scoredSet, SetPair } from '../differencing';
import { categoryScores, scoredWith, type Exam } from '../exam';
import { MISSING, type Item } from '../irt';

/** With partial credit, any answer short of full marks is wrong, and any rise improves it. */
export interface ChangeCounts {
  /** First answers that were wrong. */
  wrong: number;
  improved: number;
  /** Changes that did not help. */
  other: number;
}

/** Students with the same counts, so that each case is worked out once. */
export type Tally = ChangeCounts & { students: number[] };

export function firstScores({ initialScores }: Exam): Uint8Array {
  if (initialScores) return initialScores;
  throw new InputError('Changed answers need the first answers too. Add the file that holds them.');
}

/** Set 1 is each student's unchanged answers, and set 2 their changed ones. */
export function splitAnswers(exam: Exam, items: readonly (Item | null)[]): SetPair {
  const first = firstScores(exam);
  const { scores } = exam.responses;
  const final = scoredWith(exam.items, items, exam.responses);
  const kept = Uint8Array.from(final.scores);
  const changed = new Uint8Array(kept.length).fill(MISSING);
  for (let at = 0; at < kept.length; at++) {
    // Filling in a blank is no change of answer.
    if (first[at] === MISSING || (first[at] === scores[at] && !exam.changed?.[at])) continue;
    changed[at] = kept[at];
    kept[at] = MISSING;
  }
  return new SetPair(
    scoredSet(items, { ...final, scores: kept }),
    scoredSet(items, { ...final, scores: changed }),
  );
}

/** Every student who gave an answer is in one tally. */
export function tallyChanges(exam: Exam, { secure, suspect, suspectSet }: SetPair): Tally[] {
  const { scores, itemCount, studentCount } = exam.responses;
  const first = firstScores(exam);
  const tops = suspectSet.items.map((item) => Math.max(...categoryScores(item)));
  const tallies = new Map<number, Tally>();
  for (let student = 0; student < studentCount; student++) {
    if (secure.answered[student] + suspect.answered[student] === 0) continue;
    let [wrong, improved] = [0, 0];
    for (let column = 0; column < tops.length; column++) {
      const at = student * itemCount + suspectSet.positions[column];
      if (first[at] >= tops[column] || scores[at] === MISSING) continue;
      wrong++;
      if (scores[at] > first[at]) improved++;
    }
    const other = suspect.answered[student] - improved;
    const key = (wrong * (itemCount + 1) + improved) * (itemCount + 1) + other;
    const tally = tallies.get(key) ?? { wrong, improved, other, students: [] };
    tally.students.push(student);
    tallies.set(key, tally);
  }
  return [...tallies.values()];
}
