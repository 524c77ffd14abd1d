import * as z from 'zod';
import { ESTIMATORS, ITEM_MODELS } from '../irt';

export const calibrationSettings = z.object({
  model: z
    .enum(ITEM_MODELS)
    .default('2pl')
    .describe('The model for items that come without parameters.'),
});

const falseDiscoveryRate = (fallback: number): z.ZodDefault<z.ZodNumber> =>
  z
    .number()
    .gt(0)
    .max(0.5)
    .default(fallback)
    .describe('The largest expected share of false flags among the flags.');

export const flaggingSettings = calibrationSettings.extend({
  estimator: z
    .enum(ESTIMATORS)
    .default('ml')
    .describe("How abilities are estimated: maximum likelihood or Warm's weighted likelihood."),
  fdr: falseDiscoveryRate(0.05),
  bfCutoff: z
    .number()
    .min(1)
    .optional()
    .describe(
      "Flag every Bayes factor above this instead. The paper's 3 flags about 3% of honest students.",
    ),
  prevalence: z
    .number()
    .gt(0)
    .lt(1)
    .optional()
    .describe('The share of students with an advantage. Fitted if not given.'),
  groupBy: z
    .string()
    .optional()
    .describe(
      'The student attributes whose groups are judged, separated by commas. If not given: school, class, centre and group.',
    ),
  groupLevel: z
    .number()
    .gt(0)
    .max(0.2)
    .default(0.01)
    .describe('The largest chance that any honest group of one kind is flagged.'),
  knownCases: z
    .string()
    .optional()
    .describe(
      'A student attribute that marks those already suspected, to see how well each statistic finds them. It never affects a result.',
    ),
  furtherStatistics: z
    .boolean()
    .default(false)
    .describe('Add r*, the Lugannani–Rice p-value, and the score and Wald statistics.'),
  diagnostics: z
    .boolean()
    .default(true)
    .describe('Check how well the honest model fits, and which items carry the signal.'),
});

export const differencingSettings = flaggingSettings.extend({
  seed: z.int().default(1).describe('For the simulated students of the diagnostics.'),
  honestMean: z
    .number()
    .min(-4)
    .max(4)
    .optional()
    .describe('The mean of θ₂ − θ₁ among honest students. Fitted if not given.'),
  honestSd: z
    .number()
    .min(0)
    .max(2)
    .optional()
    .describe('The standard deviation of θ₂ − θ₁ among honest students. Fitted if not given.'),
});

/** Stricter, since a large gain has many innocent causes. */
export const gainSettings = differencingSettings.extend({ fdr: falseDiscoveryRate(0.01) });

export type DifferencingSettings = z.output<typeof differencingSettings>;
export type FlaggingSettings = z.output<typeof flaggingSettings>;
