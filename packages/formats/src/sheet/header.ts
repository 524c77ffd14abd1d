/** `Student ID`, `student_id` and `studentId` are one name. */
export function normaliseHeader(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The position of the column with one of these spellings, the earlier spelling winning, or −1. */
export function findColumn(header: readonly string[], spellings: readonly string[]): number {
  const names = header.map(normaliseHeader);
  return spellings.map((name) => names.indexOf(normaliseHeader(name))).find((at) => at >= 0) ?? -1;
}

export const STUDENT_ID_SPELLINGS = [
  'student_id',
  'examinee_id',
  'candidate_id',
  'student',
  'examinee',
  'candidate',
  'id',
];
