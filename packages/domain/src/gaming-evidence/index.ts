import {
  explainWork,
  type GamingModel,
  type TutorData,
  type WorkExplanation,
} from '@earnest/core/gaming';
import type { Result } from '@earnest/db';
import type { Caller } from '../access';
import { loadResultContext } from '../results';

/** The actions behind a gaming result, as its run saw them. */
export async function gamingEvidence(
  caller: Caller,
  result: Result,
): Promise<WorkExplanation | null> {
  const { run, input, subjects } = await loadResultContext<TutorData>(caller, result);
  const { lessons, detector } = run.model as unknown as GamingModel;
  const row = subjects.lessonIds.indexOf(result.lessonId ?? 0);
  const lesson = lessons.find((each) => each.lesson === input.log.lessons[row]);
  return lesson ? explainWork(input.log, row, lesson, detector) : null;
}
