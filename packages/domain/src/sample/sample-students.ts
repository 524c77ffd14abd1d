import type { StudentAttribute } from '@earnest/core/exam';

export const SAMPLE_STUDENT_COUNT = 2400;
const STUDENTS_PER_CLASS = 25;
const SCHOOLS = ['Alder', 'Birch', 'Cedar', 'Hazel', 'Juniper', 'Linden', 'Maple', 'Willow'];
const GRADES = ['6', '7', '8'];

/** The simulated district's first `count` students. They have numbers for names, so that none is mistaken for a child. */
export function sampleStudents(count = SAMPLE_STUDENT_COUNT): {
  studentIds: string[];
  attributes: StudentAttribute[];
} {
  const column = (value: (number: string, classIndex: number) => string): string[] =>
    Array.from({ length: count }, (_, at) =>
      value(String(at + 1).padStart(4, '0'), Math.floor(at / STUDENTS_PER_CLASS)),
    );
  const inSchool = (classIndex: number): number => Math.floor(classIndex / SCHOOLS.length);
  const grade = (classIndex: number): string => GRADES[inSchool(classIndex) % GRADES.length];
  const section = (classIndex: number): string =>
    'ABCDEFGH'[Math.floor(inSchool(classIndex) / GRADES.length)];
  return {
    studentIds: column((number) => `SIM${number}`),
    attributes: [
      { name: 'name', values: column((number) => `Sample Student ${number}`) },
      {
        name: 'school',
        values: column((_, classIndex) => `${SCHOOLS[classIndex % SCHOOLS.length]} Middle School`),
      },
      { name: 'class', values: column((_, classIndex) => grade(classIndex) + section(classIndex)) },
      { name: 'grade', values: column((_, classIndex) => grade(classIndex)) },
    ],
  };
}
