import { join } from 'node:path';
import type { Exam } from '@earnest/core/exam';
import { readExam, type ExamFiles } from '@earnest/formats/exam';
import { fileAt } from '@earnest/formats/sheet';
import { readRows, type Row } from './checks';

/** The reference data, by file names without `.csv`. */
export interface ReferenceData {
  rows(name: string): Row[];
  exam(names: Partial<Record<keyof ExamFiles, string>>): Promise<Exam>;
}

export function referenceData(folder: string): ReferenceData {
  const path = (name: string): string => join(folder, `${name}.csv`);
  return {
    rows: (name) => readRows(path(name)),
    async exam(names) {
      const files = Object.entries(names).map(([role, name]) => [role, fileAt(path(name))]);
      return (await readExam(Object.fromEntries(files))).exam;
    },
  };
}
