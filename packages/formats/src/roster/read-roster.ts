import * as z from 'zod';
import { parseSettings } from '@earnest/core/analysis';
import type { Notice } from '@earnest/core/common';
import type { InputFile } from '../sheet';
import { contentOf, withHead } from '../sheet/bytes';
import { isOneRoster, isZip, openZip } from '../sheet/zip';
import { tutorReadingSettings } from '../tutor/settings';
import { readOneRoster } from './one-roster';
import { readPlainRoster } from './plain-roster';
import type { Roster } from './roster';

export const rosterReadingSettings = z.object({
  dateOrder: tutorReadingSettings.shape.dateOrder,
  studentIdFrom: z
    .enum(['identifier', 'sourcedId', 'username'])
    .optional()
    .describe(
      'The OneRoster column with the ids that exams and logs use. Unless set: identifier, if every student has one.',
    ),
});

export interface ReadRoster {
  roster: Roster;
  notices: Notice[];
}

/** A plain table of students, or a OneRoster 1.1 or 1.2 zip. */
export async function readRoster(file: InputFile, settings: unknown = {}): Promise<ReadRoster> {
  const parsed = parseSettings(rosterReadingSettings, settings);
  const zips = withHead(contentOf(file), 4, async function* (head, bytes) {
    if (isZip(head)) yield await openZip(bytes, file.name);
  });
  for await (const { entries } of zips)
    if (isOneRoster(entries)) return readOneRoster(entries, file.name, parsed);
  return readPlainRoster(file, parsed.dateOrder);
}
