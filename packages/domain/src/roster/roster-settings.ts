import * as z from 'zod';
import { rosterReadingSettings } from '@earnest/formats/roster';

export const rosterSettings = rosterReadingSettings.extend({
  deactivate: z
    .enum(['same-schools', 'all-schools', 'nobody'])
    .default('same-schools')
    .describe(
      'Which students to deactivate when the roster leaves them out: those of the schools that it names, those of any school, or nobody.',
    ),
});

export type RosterSettings = z.output<typeof rosterSettings>;
