import * as z from 'zod';
import { ESTIMATORS, ITEM_MODELS } from '../irt';

export const calibrationSettings = z.object({
  model: z
    .enum(ITEM_MODELS)
    .default('2pl')
    .describe('The model for items that come without parameters.'),
});

export const differencingSettings = calibrationSettings.extend({
  estimator: z
    .enum(ESTIMATORS)
    .default('ml')
    .describe("How abilities are estimated: maximum likelihood or Warm's weighted likelihood."),
  fdr: z
    .number()
    .gt(0)
    .max(0.5)
    .default(0.05)
    .describe('The largest expected share of false flags among the flags.'),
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

export type DifferencingSettings = z.output<typeof differencingSettings>;
