import * as z from 'zod';
import { OUTCOMES } from '@earnest/core/gaming';

/** How to read a tutor log. The command line, the API and the dashboard all offer these. */
export const tutorReadingSettings = z.object({
  lessonLevel: z
    .string()
    .optional()
    .describe('The DataShop level that is the lesson, such as Unit or Section.'),
  skillModel: z.string().optional().describe('The DataShop KC model that names the skills.'),
  dateOrder: z
    .enum(['month-first', 'day-first'])
    .optional()
    .describe('How to read a date such as 03/04/2026, if the file does not settle it.'),
  outcomes: z
    .record(z.string(), z.enum([...OUTCOMES, 'ignore']))
    .optional()
    .describe('What the tutor\'s own outcomes mean, such as {"PARTIAL":"wrong"}.'),
});

export type TutorReadingSettings = z.output<typeof tutorReadingSettings>;
