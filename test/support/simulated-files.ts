import { simulateExam } from '@earnest/core/simulation';
import { examFileTables } from '@earnest/formats/exam';
import { toCsv } from '@earnest/formats/output';

/** Every file of a simulated exam, by role. Half of its advantaged students sit in the first class. */
export function simulatedFiles(settings = {}) {
  const { exam } = simulateExam({
    students: 600,
    items: 50,
    advantage: 3,
    schools: 4,
    clustered: 0.5,
    ...settings,
  });
  return Object.fromEntries(
    Object.entries(examFileTables(exam)).map(([role, table]) => [role, toCsv(table)]),
  );
}
