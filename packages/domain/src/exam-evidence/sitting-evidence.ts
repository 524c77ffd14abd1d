import type { Exam } from '@earnest/core/exam';
import {
  explainResults,
  type DifferencingModel,
  type FlaggingSettings,
  type SittingEvidence,
} from '@earnest/core/exam-analyses';
import type { Result } from '@earnest/db';
import type { Caller } from '../access';
import { loadResultContext } from '../results';

export async function sittingEvidence(
  caller: Caller,
  result: Result,
): Promise<SittingEvidence | null> {
  const { run, input: exam } = await loadResultContext<Exam>(caller, result);
  const { estimator } = run.settings as FlaggingSettings;
  return explainResults(exam, run.model as unknown as DifferencingModel, { estimator })[0];
}
