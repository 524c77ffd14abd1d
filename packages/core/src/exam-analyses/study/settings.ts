import * as z from 'zod';
import { calibrationSettings } from '../settings';

export const studySettings = calibrationSettings.extend({
  replications: z
    .int()
    .min(1)
    .max(1000)
    .default(100)
    .describe('How often each condition is simulated.'),
  compromisedCounts: z
    .array(z.int().min(1))
    .min(1)
    .max(10)
    .optional()
    .describe(
      "The numbers of items to compromise, drawn afresh each time. If not given: the paper's [10,20,30], scaled down for a test of under 75 items.",
    ),
  markedItems: z
    .boolean()
    .default(false)
    .describe('Compromise the items that the exam marks, instead of random ones.'),
  advantagedPercents: z
    .array(z.number().gt(0).max(100))
    .min(1)
    .max(10)
    .default([5, 10, 20])
    .describe('The numbers of students given preknowledge, as percentages of the honest ones.'),
  honestStudents: z
    .int()
    .min(100)
    .max(100_000)
    .default(10_000)
    .describe('The honest students in each replication; fewer if the exam has too few.'),
  advantage: z
    .number()
    .gt(0)
    .max(8)
    .default(2)
    .describe('What preknowledge adds to ability on the compromised items.'),
  difficulty: z
    .number()
    .min(-3)
    .max(3)
    .default(-1)
    .describe(
      'The mean item difficulty of a simulated exam. At -1, about 70% of answers are right.',
    ),
  seed: z.int().default(1).describe('The same seed gives the same study.'),
});

export type StudySettings = z.output<typeof studySettings>;
