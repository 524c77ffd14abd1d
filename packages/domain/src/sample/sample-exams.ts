import { simulateExam } from '@earnest/core/simulation';
import { compromisedItemsTable, wideTable } from '@earnest/formats/exam';
import type { Caller } from '../access';
import { importSample } from './sample-import';
import { SAMPLE_STUDENT_COUNT, sampleStudents } from './sample-students';

export async function addSampleExams(caller: Caller): Promise<void> {
  const simulated = simulateExam({
    students: SAMPLE_STUDENT_COUNT,
    items: 60,
    compromised: 20,
    prevalence: 0.025,
    advantage: 2.5,
    seed: 11,
  });
  const exam = { ...simulated.exam, ...sampleStudents() };
  await importSample(
    caller,
    { kind: 'EXAM', name: 'Mathematics benchmark (simulated)', analysis: { kind: 'PREKNOWLEDGE' } },
    { responses: wideTable(exam), items: compromisedItemsTable(exam) },
  );
}
