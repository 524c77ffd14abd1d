import { analysisOf } from '@earnest/core/catalogue';
import type { Notice } from '@earnest/core/common';
import type { Run } from '@earnest/db';
import { authorize, type Caller } from '../access';

const UNSURE_ITEMS =
  'How hard each question is could be estimated only roughly, so the probability may be too sure.';

/** By notice code. A notice can quote figures from other schools, so these say it without any. */
const CAUTIONS: Record<string, string> = {
  'lopsided-flags':
    'Flags on this test fall far more often on one group of students than on the rest. That may be a real difference or a bias in the test. An admin can see which group.',
  'null-misfit':
    'The students on this test do not vary in the way that the method expects, so the probability may be too sure.',
  'far-from-scale':
    'The figures supplied for the questions do not seem to suit these students, so the probability may be wrong.',
  'small-sample': UNSURE_ITEMS,
  'not-converged': UNSURE_ITEMS,
};

/** What whoever decides one of a run's flags should know about the run as a whole. */
export function runCautions(caller: Caller, run: Pick<Run, 'kind' | 'notices'>): string[] {
  authorize(caller, 'flags:read');
  if (analysisOf(run.kind).reads !== 'EXAM') return [];
  const notices = run.notices as unknown as Notice[];
  return [...new Set(notices.flatMap(({ code }) => CAUTIONS[code] ?? []))];
}
