import * as z from 'zod';
import { countOf, listNames } from '@earnest/core/common';
import { authorize, may, RequestError, type Caller } from '../access';

export interface StudentList {
  pseudonyms?: string[];
  externalIds?: string[];
  /** Needed only where an outside id is found in several sources. */
  idSource?: string;
}

const LONGEST_LIST = 20_000;

/** The internal ids of the students in a list. Faults are given by place, so that no id is echoed. */
export async function listedStudentIds(caller: Caller, list: StudentList): Promise<number[]> {
  const field = list.pseudonyms ? 'pseudonyms' : 'externalIds';
  const refuse = (message: string): never => {
    throw new RequestError('INVALID', message, [field]);
  };
  if (list.externalIds) authorize(caller, 'students:read');
  else if (may(caller, 'students:read'))
    refuse('Pseudonyms are for researchers, who see no names. List outside ids instead.');
  const entries =
    list.pseudonyms?.map((entry) => entry.trim().toLowerCase()) ??
    list.externalIds?.map((entry) => entry.trim()) ??
    [];
  if (entries.length > LONGEST_LIST)
    refuse(`A list can hold ${countOf(LONGEST_LIST, 'student')}. Use a filter for more.`);

  const students = await caller.db.prisma.student.findMany({
    where: {
      sample: caller.sample,
      ...(list.pseudonyms
        ? { pseudonym: { in: entries.filter((entry) => z.uuid().safeParse(entry).success) } }
        : { externalId: { in: entries }, idSource: list.idSource }),
    },
    select: { id: true, pseudonym: true, externalId: true },
  });
  const found = new Set(students.map((one) => (list.pseudonyms ? one.pseudonym : one.externalId)));
  const unknown = entries.flatMap((entry, at) => (found.has(entry) ? [] : String(at + 1)));
  if (unknown.length > 0)
    refuse(`These entries match no student: number ${listNames(unknown)}. Correct or remove them.`);
  if (found.size < students.length)
    refuse(
      'Some of these ids belong to different students in different sources. Give the id source.',
    );
  return students.map(({ id }) => id);
}
