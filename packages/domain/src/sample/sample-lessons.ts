import { textColumn, columnValues } from '@earnest/core/common';
import { simulateTutor } from '@earnest/core/gaming';
import { observationsTable, plainLogTable } from '@earnest/formats/tutor';
import type { Caller } from '../access';
import { startRun } from '../runs';
import { importSample } from './sample-import';
import { sampleStudents } from './sample-students';

const TUTORED_STUDENTS = 100;
/** A few students of each class, so that every school has some. */
const EVERY = 8;

export async function addSampleLessons(caller: Caller): Promise<void> {
  const { studentIds, attributes } = sampleStudents(TUTORED_STUDENTS * EVERY);
  const { log, observations } = simulateTutor(
    { students: TUTORED_STUDENTS, problems: 12, harmful: 0.12, harmless: 0.08, seed: 3 },
    (index) => studentIds[index * EVERY],
  );
  const table = plainLogTable(log);
  const positions = new Map(studentIds.map((id, at) => [id, at]));
  const placements = attributes
    .filter(({ name }) => name === 'school' || name === 'class')
    .map(({ name, values }) =>
      textColumn(
        name,
        columnValues(table, 'student_id', 'text').map((id) => values[positions.get(id) ?? 0]),
      ),
    );
  const { dataset } = await importSample(
    caller,
    { kind: 'TUTOR_LOG', name: 'Mathematics tutor (simulated)', analysis: { kind: 'GAMING' } },
    { log: [...table, ...placements], observations: observationsTable(observations) },
  );
  for (const kind of ['GAMING_TRAINING', 'GAMING_TRANSFER'])
    await startRun(caller, { kind, datasetId: dataset.id });
}
