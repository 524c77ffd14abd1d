import * as z from 'zod';

/** How to read the files. The command line, the API and the dashboard all offer these. */
export const examReadingSettings = z.object({
  missingCodes: z
    .string()
    .optional()
    .describe('Codes that mean an item was not administered, separated by commas, such as 9,99.'),
  omitCodes: z
    .string()
    .optional()
    .describe('Codes that mean an item was omitted, and so scores 0, separated by commas.'),
  emptyCells: z
    .enum(['omitted', 'not-administered'])
    .optional()
    .describe(
      'What an empty cell means. Unless set: omitted among options, not administered among scores.',
    ),
  responsesAre: z
    .enum(['scores', 'options'])
    .optional()
    .describe('Whether the cells hold scores or chosen options. Unless set, the cells decide.'),
  idColumn: z
    .string()
    .optional()
    .describe('The column of student ids, if it has none of the usual names.'),
  attributeColumns: z
    .string()
    .optional()
    .describe('Columns that describe students and are not items, separated by commas.'),
  timeUnit: z
    .enum(['seconds', 'milliseconds', 'minutes'])
    .optional()
    .describe('The unit of the response times. Unless set, they must look like seconds.'),
  scalingConstant: z
    .number()
    .positive()
    .default(1)
    .describe('The constant D of the given item parameters: 1.7 on the normal-ogive metric.'),
});

export type ReadingSettings = z.output<typeof examReadingSettings>;

export function listIn(setting = ''): string[] {
  return setting.split(/[,;]/).flatMap((entry) => entry.trim() || []);
}
