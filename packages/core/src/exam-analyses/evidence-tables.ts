import { tableOfRows, type Table } from '../common';
import type { SittingEvidence } from './sitting-evidence';

/** Evidence as two tables that name the students: one row for each, and one for each of their answers. */
export function evidenceTables(
  studentIds: readonly string[],
  evidence: readonly (SittingEvidence | null)[],
): Record<'flagged_students' | 'flagged_answers', Table> {
  const explained = evidence.flatMap((one, at) =>
    one ? { student_id: studentIds[at], ...one } : [],
  );
  return {
    flagged_students: tableOfRows(
      explained.map((one) => ({
        student_id: one.student_id,
        score: one.score,
        score_without_suspect: one.scoreWithoutSuspect,
        score_1: one.secure.score,
        max_score_1: one.secure.maxScore,
        score_2: one.suspect.score,
        max_score_2: one.suspect.maxScore,
        expected_score_2: one.suspect.expectedScore,
        log_bf: one.logBayesFactor,
        ...Object.fromEntries(
          one.otherPriors.map((prior) => [
            `log_bf_prior_${prior.secureVariance}_${prior.suspectVariance}`,
            prior.logBayesFactor,
          ]),
        ),
        most_influential_item: one.withoutOneItem?.itemId ?? '',
        log_bf_without_it: one.withoutOneItem?.logBayesFactor ?? NaN,
      })),
    ),
    flagged_answers: tableOfRows(
      explained.flatMap(({ student_id, items }) =>
        items.map((item) => ({
          student_id,
          item_id: item.itemId,
          set: item.suspect ? 2 : 1,
          score: item.score,
          expected_score: item.expectedScore,
          first_score: item.firstScore ?? NaN,
          seconds: item.seconds ?? NaN,
          expected_seconds: item.expectedSeconds ?? NaN,
        })),
      ),
    ),
  };
}
