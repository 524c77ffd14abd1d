import * as z from 'zod';
import { InputError } from '../../common';
import { logistic } from '../../stats';

export const METHODS = ['logistic', 'lrm'] as const;
export type Method = (typeof METHODS)[number];
export const DETECTOR_FORMAT = 'earnest-gaming-detector';

const term = z.object({
  weight: z.number().min(-1e12).max(1e12),
  /** The term is the weight times the product of these. */
  features: z.array(z.string().max(200)).min(1).max(2),
});

export const detectorSchema = z.object({
  format: z.literal(DETECTOR_FORMAT),
  version: z.literal(1),
  method: z.enum(METHODS),
  /** Where its features come from. Only a detector of `tutor-log` features can score a log. */
  reads: z.enum(['tutor-log', 'feature-table']),
  intercept: z.number(),
  terms: z.array(term).min(1).max(500),
  /** A student is flagged from this gaming rate upwards. */
  flagRate: z.number().gt(0).max(1),
  trainedOn: z.object({
    lessons: z.array(z.string()),
    studentLessons: z.int().min(0),
    actions: z.int().min(0),
  }),
});

export type Detector = z.output<typeof detectorSchema>;
export type Term = z.output<typeof term>;
export type Formula = Pick<Detector, 'method' | 'intercept' | 'terms'>;

/** Named columns with a value for each action. */
export interface FeatureColumns {
  names: readonly string[];
  columns: readonly Float32Array[];
}

/** The paper's threshold on the weighted sum (section 2.2). */
export const THRESHOLD = 0.5;

export function parseDetector(given: unknown): Detector {
  const parsed = detectorSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(
    `This is not a detector that Earnest can use (${[...path, message].join(': ')}). Give a file written by "earnest gaming train" or exported from the dashboard.`,
  );
}

/** Each action's weighted sum. */
export function actionSums(
  { intercept, terms }: Omit<Formula, 'method'>,
  { names, columns }: FeatureColumns,
): Float64Array {
  const sums = new Float64Array(columns[0].length).fill(intercept);
  for (const { weight, features } of terms) {
    const [left, right] = features.map((name) => columns[names.indexOf(name)]);
    if (right) for (let at = 0; at < sums.length; at++) sums[at] += weight * left[at] * right[at];
    else for (let at = 0; at < sums.length; at++) sums[at] += weight * left[at];
  }
  return sums;
}

/** Each action's probability of being gaming. The paper's model gives only 0 and 1. */
export function actionProbabilities(formula: Formula, features: FeatureColumns): Float64Array {
  const sums = actionSums(formula, features);
  const isSoft = formula.method === 'logistic';
  for (let at = 0; at < sums.length; at++) {
    sums[at] = isSoft ? logistic(sums[at]) : Number(sums[at] > THRESHOLD);
  }
  return sums;
}

export function termName({ features: [left, right] }: Term): string {
  if (!right) return left;
  return left === right ? `${left}²` : `${left} × ${right}`;
}

export function formulaText({ method, intercept, terms }: Formula): string {
  const digits = (value: number): string =>
    `${value < 0 ? '−' : '+'} ${Number(Math.abs(value).toPrecision(3))}`;
  const parts = terms.map((each) => `${digits(each.weight)} ${termName(each)}`);
  const sum = [...(intercept ? [digits(intercept)] : []), ...parts]
    .join(' ')
    .replace(/^\+ /, '')
    .replace(/^− /, '−');
  return method === 'lrm' ? `gaming if ${sum} > ${THRESHOLD}` : `P(gaming) = logistic(${sum})`;
}
