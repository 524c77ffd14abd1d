import { decodeGlobalID } from '@pothos/plugin-relay';
import { Router } from 'express';
import * as z from 'zod';
import { parseSettings } from '@earnest/core/analysis';
import { FlagStatus, FlagStrength, FlagUse } from '@earnest/db';
import { exportFlags } from '@earnest/domain/flags';
import { parseId } from '../graphql/nodes';
import { signedIn, type Identify } from '../http/identify-request';

const idOf = (type: string): z.ZodType<number> =>
  z.string().transform((text, context) => {
    try {
      const { typename, id } = decodeGlobalID(text);
      if (typename === type) return parseId(id);
    } catch {
      // Reported below, like an id of another type.
    }
    context.addIssue(`Expected the id of a ${type}`);
    return z.NEVER;
  });

const listOf = <Value extends string>(values: Record<string, Value>): z.ZodType<Value[]> =>
  z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.enum(values).array());

const day = z.iso.date().transform((text) => new Date(text));

/** FlagFilter as URL parameters. An unknown one is refused, since ignoring it would export more than was meant. */
const PARAMETERS = z
  .object({
    kind: z.enum(['SCORE_DIFFERENCE', 'GAMING']),
    use: z.enum(FlagUse),
    statuses: listOf(FlagStatus),
    strengths: listOf(FlagStrength),
    supported: z.stringbool(),
    search: z.string().regex(/^\P{Cc}*$/u, 'Expected one line of text'),
    studentId: idOf('Student'),
    schoolId: idOf('School'),
    classId: idOf('Class'),
    cohortId: idOf('Cohort'),
    testId: idOf('Test'),
    lessonId: idOf('Lesson'),
    runId: idOf('Run'),
    assignedTo: z.enum(['ME', 'NOBODY']),
    from: day,
    to: day,
  })
  .partial();

export function flagExportRoutes(identify: Identify): Router {
  const router = Router();
  for (const format of ['csv', 'xlsx'] as const) {
    router.get(`/exports/flags.${format}`, async (request, response) => {
      const caller = signedIn(await identify(request));
      const parameters = Object.entries(request.query).filter(([name]) => name !== 'records');
      const filter = parseSettings(PARAMETERS, Object.fromEntries(parameters));
      const file = await exportFlags(caller, filter, format);
      response
        .set('Cache-Control', 'no-store')
        .attachment(`${caller.sample ? 'simulated-' : ''}flags.${format}`)
        .send(file);
    });
  }
  return router;
}
