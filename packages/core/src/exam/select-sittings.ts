import { selectRows, selectStudents } from '../irt';
import { EXAM_LAYERS, type Exam, type ExamLayer } from './exam';

/** The exam as taken by some of its students, in the order given. */
export function selectSittings(exam: Exam, students: readonly number[]): Exam {
  const layers = (Object.keys(EXAM_LAYERS) as ExamLayer[]).flatMap((name) => {
    const matrix = exam[name];
    return matrix ? [[name, selectRows(matrix, exam.items.length, students)]] : [];
  });
  const pick = (values: readonly string[]): string[] => students.map((student) => values[student]);
  return {
    ...Object.fromEntries(layers),
    studentIds: pick(exam.studentIds),
    attributes: exam.attributes.map(({ name, values }) => ({ name, values: pick(values) })),
    items: exam.items,
    responses: selectStudents(exam.responses, students),
  };
}
