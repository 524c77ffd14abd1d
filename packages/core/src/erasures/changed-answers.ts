import { InputError } from '../common';
import { scoredSet, SetPair } from '../differencing';
import { categoryScores, scoredWith, type Exam } from '../exam';
import { MISSING, type Item } from '../irt';
import type { ChangeCounts } from './honest-changes';

export function firstScores({ initialScores }: Exam): Uint8Array {
  if (initialScores) return initialScores;
  throw new InputError('Changed answers need the first answers too. Add the file that holds them.');
}

/** Set 1 is each student's unchanged answers, and set 2 their changed ones. */
export function splitAnswers(exam: Exam, items: readonly (Item | null)[]): SetPair {
  const first = firstScores(exam);
  const final = scoredWith(exam.items, items, exam.responses);
  // Filling in a blank is no change of answer.
  const wasChanged = (at: number): boolean =>
    first[at] !== MISSING && (exam.changed?.[at] === 1 || first[at] !== exam.responses.scores[at]);
  const [kept, changed] = [false, true].map((wanted) =>
    scoredSet(items, {
      ...final,
      scores: final.scores.map((score, at) => (wasChanged(at) === wanted ? score : MISSING)),
    }),
  );
  return new SetPair(kept, changed);
}

/** With partial credit, any answer short of full marks is wrong, and any rise improves it. */
export function countChanges(exam: Exam, pair: SetPair): ChangeCounts {
  const { scores, itemCount } = exam.responses;
  const first = firstScores(exam);
  const { items, positions } = pair.suspectSet;
  const tops = items.map((item) => Math.max(...categoryScores(item)));
  const counts = { firstWrong: pair.blank(), wrongToRight: pair.blank() };
  for (let student = 0; student < pair.studentCount; student++) {
    if (pair.secure.answered[student] + pair.suspect.answered[student] === 0) continue;
    let [wrong, improved] = [0, 0];
    for (let column = 0; column < tops.length; column++) {
      const at = student * itemCount + positions[column];
      if (first[at] >= tops[column] || scores[at] === MISSING) continue;
      wrong++;
      if (scores[at] > first[at]) improved++;
    }
    counts.firstWrong[student] = wrong;
    counts.wrongToRight[student] = improved;
  }
  return counts;
}
