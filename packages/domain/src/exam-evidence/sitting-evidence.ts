import type { Exam } from '@earnest/core/exam';
import {
  explainSitting,
  type DifferencingModel,
  type SittingEvidence,
} from '@earnest/core/exam-analyses';
import type { Result } from '@earnest/db';
import type { Caller } from '../access';
import { loadResultContext } from '../results';

export async function sittingEvidence(caller: Caller, result: Result): Promise<SittingEvidence> {
  const { run, input: exam, values } = await loadResultContext<Exam>(caller, result);
  const { items } = run.model as unknown as DifferencingModel;
  return explainSitting(exam.items, items, exam.responses.scores, {
    secure: Number(values.theta_1),
    suspect: Number(values.theta_2),
  });
}
