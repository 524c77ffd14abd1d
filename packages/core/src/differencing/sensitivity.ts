import { indexes, indexesWhere } from '../common';
import { MISSING, selectStudents } from '../irt';
import type { AbilityPriors } from './bayes-factor';
import { scoreDifferences } from './score-differences';
import { SetPair, type ScoredSet } from './set-pair';

/** Variances of θ₁ and θ₂ to try beside the paper's 1 and 10. */
const OTHER_VARIANCES = [
  [1, 2],
  [1, 5],
  [1, 20],
  [4, 10],
];

export interface Sensitivity {
  /** Equation 6 under other priors. */
  priors: { secureVariance: number; suspectVariance: number; logBayesFactor: number }[];
  /** The answer whose removal lowers Equation 6 the most. Null if no answer can be spared. */
  withoutOneItem: { position: number; suspect: boolean; logBayesFactor: number } | null;
}

/** How much each student's Bayes factor owes to the priors, and to any one answer. */
export function sensitivities(pair: SetPair): Sensitivity[] {
  const byPriors = OTHER_VARIANCES.map(([secureVariance, suspectVariance]) => {
    const priors: AbilityPriors = {
      secureSd: Math.sqrt(secureVariance),
      suspectSd: Math.sqrt(suspectVariance),
    };
    return {
      secureVariance,
      suspectVariance,
      logs: scoreDifferences(pair, { priors }).logBayesFactor,
    };
  });
  const found = Array.from(indexes(pair.studentCount), (student): Sensitivity => ({
    priors: byPriors.map(({ logs, ...variances }) => ({
      ...variances,
      logBayesFactor: logs[student],
    })),
    withoutOneItem: null,
  }));
  for (const suspect of [false, true]) {
    const { students, positions, logs } = leaveEachOut(pair, suspect);
    students.forEach((student, row) => {
      if (!(logs[row] < (found[student].withoutOneItem?.logBayesFactor ?? Infinity))) return;
      found[student].withoutOneItem = {
        position: positions[row],
        suspect,
        logBayesFactor: logs[row],
      };
    });
  }
  return found;
}

/** Repeats each student once for each of their answers in one set, with that answer taken out. */
function leaveEachOut(
  { secureSet, suspectSet }: SetPair,
  suspect: boolean,
): { students: number[]; positions: number[]; logs: Float64Array } {
  const thinned = suspect ? suspectSet : secureSet;
  const { itemCount, scores } = thinned.responses;
  const cells = indexesWhere(scores, (score) => score !== MISSING);
  const students = cells.map((cell) => Math.floor(cell / itemCount));
  const [first, second] = [secureSet, suspectSet].map((set): ScoredSet => ({
    ...set,
    responses: selectStudents(set.responses, students),
  }));
  const copies = (suspect ? second : first).responses.scores;
  cells.forEach((cell, row) => (copies[row * itemCount + (cell % itemCount)] = MISSING));
  return {
    students,
    positions: cells.map((cell) => thinned.positions[cell % itemCount]),
    logs: scoreDifferences(new SetPair(first, second)).logBayesFactor,
  };
}
