import { indexes } from '../common';
import {
  furtherStatistics,
  scoreDifferences,
  sensitivities,
  type ScoredSet,
} from '../differencing';
import { honestDistribution, tallyChanges } from '../erasures';
import { categoryScores, selectSittings, type Exam } from '../exam';
import { ItemResponse, MISSING, type Estimator } from '../irt';
import { logTimesOf, speedDifference } from '../response-times';
import { dot } from '../stats';
import type { DifferencingModel } from './exam-use';
import type { ItemEvidence, SetEvidence, SittingEvidence } from './sitting-evidence';
import { alignWithModel, EXAM_USES } from './stored-model';

/** Leaving out each answer in turn copies a student once per item, so students go in batches. */
const CELLS_PER_BATCH = 4_000_000;

/** Why each of some students stands out, and how sure that is. Null for one who cannot be compared. */
export function explainResults(
  exam: Exam,
  model: DifferencingModel,
  {
    students = [...indexes(exam.responses.studentCount)],
    estimator,
  }: { students?: readonly number[]; estimator?: Estimator } = {},
): (SittingEvidence | null)[] {
  const size = Math.ceil(CELLS_PER_BATCH / model.items.length ** 2);
  return Array.from({ length: Math.ceil(students.length / size) }, (_, batch) => {
    const chosen = selectSittings(exam, students.slice(batch * size, (batch + 1) * size));
    return explainBatch(alignWithModel(chosen, model), model, estimator);
  }).flat();
}

function explainBatch(
  exam: Exam,
  model: DifferencingModel,
  estimator?: Estimator,
): (SittingEvidence | null)[] {
  const pair = EXAM_USES[model.use].pair(exam, model.items);
  const { theta1, theta2, logBayesFactor } = scoreDifferences(pair, { estimator });
  const further = furtherStatistics(pair);
  const tallies = model.changes ? tallyChanges(exam, pair) : [];
  return sensitivities(pair).map(({ priors, withoutOneItem }, student) => {
    if (Number.isNaN(theta1[student])) return null;
    // For gains, what is expected at the later sitting includes ordinary growth.
    const growth = model.use === 'GAIN' ? (model.honest?.mean ?? 0) : 0;
    const secure = describeSet(pair.secureSet, student, theta1[student], theta1[student]);
    const suspect = describeSet(
      pair.suspectSet,
      student,
      theta2[student],
      theta1[student] + growth,
    );
    const circumstances = circumstancesOf(exam, model, student);
    const items = [secure, suspect].flatMap(({ answers }, set) =>
      answers.map(({ position, score, maxScore, expectedScore }) => ({
        itemId: model.itemIds[position],
        suspect: set === 1,
        score,
        maxScore,
        expectedScore,
        ...circumstances(position),
      })),
    );
    const tally = tallies.find(({ students }) => students.includes(student));
    const instead = items.reduce(
      (sum, item) => sum + (item.suspect ? (item.firstScore ?? item.expectedScore) : 0),
      0,
    );
    const alsoCounted = model.use === 'GAIN' ? 0 : secure.totals.score;
    return {
      secure: secure.totals,
      suspect: suspect.totals,
      score: alsoCounted + suspect.totals.score,
      scoreWithoutSuspect: alsoCounted + instead,
      logBayesFactor: logBayesFactor[student],
      otherPriors: priors,
      withoutOneItem: withoutOneItem && {
        itemId: model.itemIds[withoutOneItem.position],
        logBayesFactor: withoutOneItem.logBayesFactor,
      },
      rStar: orNull(further.rStar[student]),
      pLugannaniRice: orNull(further.pLugannaniRice[student]),
      scoreZ: further.scoreZ[student],
      waldZ: further.waldZ[student],
      honestChanges: model.changes && tally ? honestDistribution(model.changes, tally) : null,
      items,
    };
  });
}

type Answer = Pick<ItemEvidence, 'score' | 'maxScore' | 'expectedScore'> & {
  position: number;
  information: number;
};

function describeSet(
  { items, responses, positions }: ScoredSet,
  student: number,
  ability: number,
  expectedAbility: number,
): { answers: Answer[]; totals: SetEvidence } {
  const answers = items.flatMap((item, column) => {
    const category = responses.scores[student * responses.itemCount + column];
    if (category === MISSING) return [];
    const response = new ItemResponse(item);
    const worth = categoryScores(item);
    return {
      position: positions[column],
      score: worth[category],
      maxScore: Math.max(...worth),
      expectedScore: dot(worth, response.at(expectedAbility).probability),
      information: response.at(ability).information,
    };
  });
  const total = (key: keyof Answer): number =>
    answers.reduce((sum, answer) => sum + answer[key], 0);
  const totals = {
    ability,
    standardError: total('information') ** -0.5,
    score: total('score'),
    maxScore: total('maxScore'),
    expectedScore: total('expectedScore'),
  };
  return { answers, totals };
}

/** What else is known about each of a student's answers, where the run made use of it. */
function circumstancesOf(
  exam: Exam,
  { use, times, compromised }: DifferencingModel,
  student: number,
): (position: number) => Pick<ItemEvidence, 'firstScore' | 'seconds' | 'expectedSeconds'> {
  const from = student * exam.items.length;
  const seconds = times && exam.seconds?.subarray(from, from + exam.items.length);
  const pace =
    times && seconds ? speedDifference(logTimesOf(seconds), times.items, compromised).pace : NaN;
  return (position) => {
    const first =
      (use === 'ERASURE' ? exam.initialScores?.[from + position] : undefined) ?? MISSING;
    return {
      firstScore: first === MISSING ? null : first,
      seconds: orNull(seconds?.[position] ?? NaN),
      expectedSeconds: orNull(Math.exp((times?.items[position]?.beta ?? NaN) - pace)),
    };
  };
}

function orNull(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}
