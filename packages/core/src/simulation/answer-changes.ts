import { indexesWhere } from '../common';
import { MISSING } from '../irt';
import type { Random } from '../stats';
import type { ExamSimulationSettings } from './exam-settings';
import type { SimulatedExam } from './simulate-exam';

const HONEST_CHANGES = { fewest: 2, most: 4 };

/** Makes the exam's scores the first answers, and changes some: honestly, and then by tampering. */
export function changeAnswers(
  { exam, trueItems, hadAdvantage }: SimulatedExam,
  { wrongToRight, changeSpread, corrected }: ExamSimulationSettings,
  random: Random,
): void {
  const { scores: final, itemCount } = exam.responses;
  exam.initialScores = Uint8Array.from(final);
  const allChanged = (exam.changed = new Uint8Array(final.length));
  hadAdvantage.forEach((tampered, student) => {
    const [scores, changed] = [final, allChanged].map((matrix) =>
      matrix.subarray(student * itemCount, (student + 1) * itemCount),
    );
    const top = (item: number): number => trueItems[item].d.length;
    const untouched = (right: boolean): number[] =>
      indexesWhere(
        scores,
        (score, item) => score !== MISSING && !changed[item] && (score === top(item)) === right,
      );
    const change = (item: number, score: number): void => {
      scores[item] = score;
      changed[item] = 1;
    };
    const usual =
      HONEST_CHANGES.fewest + random.below(HONEST_CHANGES.most - HONEST_CHANGES.fewest + 1);
    const count = Math.round(usual * Math.exp(random.normal(0, changeSpread)));
    for (let made = 0; made < count; made++) {
      const improves = random.chance(wrongToRight);
      // The other changes spoil a right answer, or swap one wrong answer for another, equally often.
      const candidates = untouched(!improves && random.chance(0.5));
      if (candidates.length === 0) continue;
      const item = candidates[random.below(candidates.length)];
      change(item, improves ? top(item) : 0);
    }
    if (!tampered) return;
    for (const item of untouched(false)) if (random.chance(corrected)) change(item, top(item));
  });
}
