import type { ZodObject } from 'zod';
import type { Notice, Progress } from '@earnest/core/common';
import type { StudentAttribute } from '@earnest/core/exam';
import type { ByteRows } from '@earnest/db';
import type { InputFile } from '@earnest/formats/sheet';

/** Files as read: one record per sitting, or per student and lesson. Text columns are empty where unknown. */
export interface ReadDataset {
  /** Plain JSON that is common to all records. It must hold nothing about any one student. */
  content: object;
  studentIds: string[];
  names?: string[];
  schools?: string[];
  classes?: string[];
  lessons?: string[];
  /** Any other facts about each record's student. */
  attributes: StudentAttribute[];
  packed: ByteRows;
  notices: Notice[];
}

/** Who and what each record or result is about, by internal id; 0 for none. */
export interface Subjects {
  studentIds: Int32Array;
  lessonIds: Int32Array;
  schoolIds: Int32Array;
  classIds: Int32Array;
}

/** Records as stored, in the order read. They hold no student's name or outside id. */
export interface StoredDataset extends Subjects {
  content: unknown;
  /** These include `school`, `class` and `lesson`, by name, where there are any. */
  attributes: StudentAttribute[];
  packed: ByteRows;
}

/** How one kind of data gets from files into records, and from records into an analysis. Runs on a worker thread. */
export interface DatasetCodec<Input = unknown> {
  /** The roles that files may have. The first is required. */
  roles: readonly string[];
  settings: ZodObject;
  /** Whether a run also reads the earlier datasets that share a lesson with this one. */
  accumulates: boolean;
  read(
    files: Record<string, InputFile>,
    settings: unknown,
    progress: Progress,
  ): Promise<ReadDataset>;
  /** `datasets` come oldest first. `subjects` has one entry for each row that the analysis will return. */
  unpack(datasets: readonly StoredDataset[]): { input: Input; subjects: Subjects };
}
