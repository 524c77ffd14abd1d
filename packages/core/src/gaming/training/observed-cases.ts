import * as z from 'zod';
import { countOf, InputError, type Notice } from '../../common';
import { matchObservations, type StudentLessons } from '../log/match-observations';
import type { Category, Observation } from '../log/observation';
import type { Case } from './training-set';

export const categorySettings = z.object({
  lowPretest: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe('Where no category is given, GAMED-HURT needs a pre-test share at or below this.'),
  lowGain: z
    .number()
    .max(1)
    .default(0.3)
    .describe('It also needs a gain, as a share of the possible gain, at or below this.'),
});
export type CategorySettings = z.output<typeof categorySettings>;

export interface ObservedCases {
  /** The rows that have an observation, and the case of each. */
  rows: number[];
  cases: Case[];
  notices: Notice[];
}

export function categoryOf(
  { category, frequency, pretest, posttest }: Observation,
  { lowPretest, lowGain }: CategorySettings,
): Category | undefined {
  if (category) return category;
  if (frequency === 0) return 'NON-GAMING';
  if (pretest === undefined || posttest === undefined) return undefined;
  const gainedLittle = posttest - pretest <= lowGain * (1 - pretest) + 1e-9;
  return pretest <= lowPretest && gainedLittle ? 'GAMED-HURT' : 'GAMED-NOT-HURT';
}

/** The rows that can be trained on, with a notice for each kind that cannot. */
export function observedCases(
  rows: StudentLessons,
  observations: readonly Observation[] | undefined,
  settings: CategorySettings,
): ObservedCases {
  if (!observations?.length) {
    throw new InputError('Training needs classroom observations. Add an observations file.');
  }
  const { byRow, notices } = matchObservations(rows, observations);
  const seenGaming = observations.filter(({ frequency }) => frequency > 0);
  const tellsHarm = seenGaming.some((each) => categoryOf(each, settings));
  const found: ObservedCases = { rows: [], cases: [], notices };
  let uncategorised = 0;
  byRow.forEach((seen, row) => {
    if (!seen) return;
    const category = categoryOf(seen, settings) ?? (tellsHarm ? undefined : 'GAMED-HURT');
    if (!category) return void uncategorised++;
    const target = category === 'GAMED-HURT' ? seen.frequency : 0;
    found.rows.push(row);
    found.cases.push({
      studentId: rows.studentIds[row],
      lesson: rows.lessons[row],
      category,
      target,
    });
  });
  const leftOut: [string, number, string][] = [
    ['unobserved', byRow.filter((seen) => !seen).length, 'with no observation'],
    ['uncategorised', uncategorised, 'seen gaming, but with no category and no test scores'],
  ];
  for (const [code, count, why] of leftOut) {
    if (count > 0)
      notices.push({ code, message: `Left out: ${countOf(count, 'student-lesson')} ${why}.` });
  }
  if (!tellsHarm && seenGaming.length > 0) {
    const message =
      'The observations have no categories or test scores, so all gaming is taken as harmful.';
    notices.push({ code: 'no-categories', message });
  }
  return found;
}
