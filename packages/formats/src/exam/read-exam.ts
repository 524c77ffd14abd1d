import * as z from 'zod';
import { parseSettings } from '@earnest/core/analysis';
import { listNames, type Notice } from '@earnest/core/common';
import type { Exam } from '@earnest/core/exam';
import { FileError, type InputFile } from '../sheet';
import { readItems } from './read-items';
import { readResponses } from './read-responses';

/** The files that can make up an exam, by role. */
export const EXAM_FILE_ROLES = [
  'responses',
  'items',
  'times',
  'initial',
  'earlier',
  'students',
] as const;

export type ExamFiles = { responses: InputFile } & Partial<
  Record<(typeof EXAM_FILE_ROLES)[number], InputFile>
>;

/** How to read the files. The command line, the API and the dashboard all offer these. */
export const examReadingSettings = z.object({});

export interface ReadExam {
  exam: Exam;
  notices: Notice[];
}

export async function readExam(files: ExamFiles, settings: unknown = {}): Promise<ReadExam> {
  parseSettings(examReadingSettings, settings);
  const listed = files.items ? await readItems(files.items) : [];
  const { itemIds, ...sheet } = await readResponses(files.responses);
  const absent = listed.filter((item) => item.compromised && !itemIds.includes(item.id));
  if (files.items && absent.length > 0) {
    throw new FileError(
      { file: files.items.name },
      `these compromised items are not in ${files.responses.name}: ${listNames(absent.map((item) => item.id))}. Use the same item ids in both files.`,
    );
  }
  const byId = new Map(listed.map((item) => [item.id, item]));
  const items = itemIds.map((id) => byId.get(id) ?? { id, compromised: false, attributes: {} });
  const notices = sheet.attributes.length
    ? [
        {
          code: 'attribute-columns',
          message: `Not treated as items: ${listNames(sheet.attributes.map(({ name }) => name))}.`,
        },
      ]
    : [];
  return { exam: { ...sheet, items }, notices };
}
