import * as z from 'zod';
import { countOf, InputError, type Progress } from '../../common';
import { DETECTOR_FORMAT, METHODS, type Detector } from './detector';
import { STOPPING_RULES, trainLatentResponse } from './latent-response';
import { trainLogistic } from './logistic-model';
import { categorySettings } from './observed-cases';
import { predictedRates, type Case, type TrainingSet } from './training-set';

export const trainingSettings = z.object({
  method: z
    .enum(METHODS)
    .default('logistic')
    .describe("Earnest's logistic model, or the paper's latent response model."),
  stopping: z
    .enum(STOPPING_RULES)
    .default('six-terms')
    .describe('When the latent response model stops adding terms.'),
  ...categorySettings.shape,
});
export type TrainingSettings = z.output<typeof trainingSettings>;

const FEWEST_CASES = 10;
const LOWEST_FLAG_RATE = 0.05;
/** The β of the F measure: a false flag is held to be worse than a missed one. */
const RECALL_WEIGHT = 0.5;

/** A detector, or why these cases cannot give one. */
export function tryTraining(
  set: TrainingSet,
  { method, stopping }: TrainingSettings,
  progress: Progress,
): Detector | string {
  const { cases } = set;
  if (cases.length < FEWEST_CASES) return `fewer than ${FEWEST_CASES} observed students`;
  if (cases.every(({ target }) => target === 0)) return 'no GAMED-HURT students';
  if (cases.every(({ target }) => target === cases[0].target)) return 'everyone gamed equally';
  const formula =
    method === 'lrm' ? trainLatentResponse(set, stopping, progress) : trainLogistic(set, progress);
  if (!formula) return 'no feature follows the observations';
  return {
    format: DETECTOR_FORMAT,
    version: 1,
    reads: set.reads,
    ...formula,
    flagRate: flagRateFor(cases, predictedRates(formula, set)),
    trainedOn: {
      lessons: [...new Set(cases.map(({ lesson }) => lesson))].sort(),
      studentLessons: cases.length,
      actions: set.columns[0].length,
    },
  };
}

export function trainDetector(
  set: TrainingSet,
  settings: TrainingSettings,
  progress: Progress,
): Detector {
  const trained = tryTraining(set, settings, progress);
  if (typeof trained !== 'string') return trained;
  throw new InputError(
    `No detector can be trained on these ${countOf(set.cases.length, 'student-lesson')}: ${trained}. Observe more students, some of whom game and learn little, or detect gaming without a trained detector.`,
  );
}

/** The cut-off that best picks out the GAMED-HURT students among the training cases. */
function flagRateFor(cases: readonly Case[], rates: Float64Array): number {
  const order = [...cases.keys()].sort((a, b) => rates[b] - rates[a]);
  const hurt = cases.filter(({ target }) => target > 0).length;
  let [found, bestScore, cutOff] = [0, 0, 1];
  order.forEach((at, place) => {
    found += Number(cases[at].target > 0);
    const next = rates[order[place + 1]] ?? 0;
    const score = found / (place + 1 + RECALL_WEIGHT ** 2 * hurt);
    if (next < rates[at] && score > bestScore)
      [bestScore, cutOff] = [score, (rates[at] + next) / 2];
  });
  return Math.max(LOWEST_FLAG_RATE, Number(cutOff.toPrecision(3)));
}
