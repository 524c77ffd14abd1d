import * as z from 'zod';
import { countOf, InputError, listNames, type Notice } from '../../common';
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

/** Joins observations to rows by student and lesson, and accounts for those left over on each side. */
export function observedCases(
  { studentIds, lessons }: { studentIds: readonly string[]; lessons: readonly string[] },
  observations: readonly Observation[] | undefined,
  settings: CategorySettings,
): ObservedCases {
  if (!observations?.length) {
    throw new InputError('Training needs classroom observations. Add an observations file.');
  }
  const keyOf = (studentId: string, lesson: string): string => JSON.stringify([studentId, lesson]);
  const byKey = new Map(observations.map((each) => [keyOf(each.studentId, each.lesson), each]));
  const tellsHarm = observations.some((each) => each.frequency > 0 && categoryOf(each, settings));
  const matched = new Set<Observation>();
  const found: ObservedCases = { rows: [], cases: [], notices: [] };
  let [unobserved, uncategorised] = [0, 0];
  studentIds.forEach((studentId, row) => {
    const seen = byKey.get(keyOf(studentId, lessons[row])) ?? byKey.get(keyOf(studentId, ''));
    if (!seen) return void unobserved++;
    matched.add(seen);
    const category = categoryOf(seen, settings) ?? (tellsHarm ? undefined : 'GAMED-HURT');
    if (!category) return void uncategorised++;
    const target = category === 'GAMED-HURT' ? seen.frequency : 0;
    found.rows.push(row);
    found.cases.push({ studentId, lesson: lessons[row], category, target });
  });
  if (matched.size === 0) {
    const named = (names: readonly string[]): string => listNames([...new Set(names)]) || 'none';
    throw new InputError(
      `No observation matches a logged student and lesson. The log's lessons are ${named(lessons)}; the observations' are ${named(observations.map(({ lesson }) => lesson))}. Use the same student ids and lesson names in both files.`,
    );
  }
  const note = (code: string, count: number, noun: string, what: string): unknown =>
    count > 0 &&
    found.notices.push({ code, message: `Left out: ${countOf(count, noun)} ${what}.` });
  note(
    'unmatched-observations',
    observations.length - matched.size,
    'observation',
    'matching no logged student and lesson',
  );
  note('unobserved', unobserved, 'student-lesson', 'with no observation');
  note(
    'uncategorised',
    uncategorised,
    'student-lesson',
    'seen gaming, but with no category and no test scores',
  );
  if (!tellsHarm && observations.some(({ frequency }) => frequency > 0)) {
    found.notices.push({
      code: 'no-categories',
      message:
        'The observations have no categories or test scores, so all gaming is taken as harmful.',
    });
  }
  return found;
}
