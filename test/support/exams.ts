import { simulateExam } from '@earnest/core/simulation';
import { compromisedItemsTable, wideTable } from '@earnest/formats/exam';
import { toCsv } from '@earnest/formats/output';

/** A simulated exam as files, with names, two schools, and enough preknowledge to raise flags. */
export function examFiles(settings = {}) {
  const { exam } = simulateExam({
    students: 600,
    items: 50,
    compromised: 20,
    prevalence: 0.05,
    advantage: 3,
    ...settings,
  });
  exam.attributes = [
    { name: 'name', values: exam.studentIds.map((id) => `Pupil ${id}`) },
    { name: 'school', values: exam.studentIds.map((_, at) => (at % 2 ? 'North' : 'South')) },
    { name: 'class', values: exam.studentIds.map((_, at) => `Class ${(at % 3) + 1}`) },
  ];
  return { responses: toCsv(wideTable(exam)), items: toCsv(compromisedItemsTable(exam)) };
}
