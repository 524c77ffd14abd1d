import * as z from 'zod';
import { ITEM_MODELS } from '../irt';

const share = (fallback: number, description: string): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(1).default(fallback).describe(description);

export const examSimulationSettings = z.object({
  use: z
    .enum(['preknowledge', 'erasure', 'gain'])
    .default('preknowledge')
    .describe(
      'The advantage: knowing the compromised items, corrected answers, or a gain between two sittings.',
    ),
  students: z.int().min(1).max(10_000_000).default(1000).describe('The number of students.'),
  items: z.int().min(2).max(5000).default(75).describe('The number of items.'),
  compromised: z
    .int()
    .min(0)
    .default(20)
    .describe('How many of the items are compromised, for preknowledge.'),
  prevalence: share(0.05, 'The share of students with an advantage.'),
  advantage: z
    .number()
    .default(2)
    .describe('What they gain in ability, on the compromised items or at the later sitting.'),
  correlation: share(
    1,
    'The correlation of honest ability on the compromised items with that on the rest.',
  ),
  missing: z.number().min(0).lt(1).default(0).describe('The share of answers missing at random.'),
  model: z.enum(ITEM_MODELS).default('2pl').describe('The model of the items.'),
  difficulty: z.number().min(-3).max(3).default(0).describe('The mean difficulty of the items.'),
  times: z.boolean().default(false).describe('Simulate response times too.'),
  speedUp: z
    .number()
    .gt(0)
    .default(1.5)
    .describe('How many times faster a known item is answered.'),
  fastShare: share(0, 'The share of students who are three times as fast throughout.'),
  outOfTimeShare: share(
    0,
    'The share of students who run out of time and guess the last ten items.',
  ),
  wrongToRight: share(
    0.62,
    "The share of each student's 2 to 4 honest changes that go from wrong to right.",
  ),
  changeSpread: z
    .number()
    .min(0)
    .max(2)
    .default(0)
    .describe("The SD of the log of each student's own tendency to change answers."),
  corrected: share(0.4, 'The share of wrong answers that tampering corrects.'),
  growth: z.number().default(0.5).describe('The mean of ordinary growth between two sittings.'),
  growthSd: z.number().min(0).default(0.3).describe('The standard deviation of ordinary growth.'),
  schools: z.int().min(0).default(0).describe('The number of schools, with classes of about 25.'),
  clustered: share(
    0,
    'The share of the advantaged who sit together, making up half of their classes.',
  ),
  seed: z.int().default(1).describe('The same seed gives the same data.'),
});

export type ExamSimulationSettings = z.output<typeof examSimulationSettings>;
