import type { Student } from '@earnest/db';
import { RequestError, type Caller } from '../access';
import { DEFAULT_PAGE, LARGEST_PAGE } from '../paging';
import { studentsById } from '../students';

/** A stretch of a preview's fixed list, in its order. Anyone erased since is left out. */
export async function deactivatedStudents(
  caller: Caller,
  allIds: readonly number[],
  page: { first?: number | null; skip?: number | null },
): Promise<Student[]> {
  const [first, skip] = [page.first ?? DEFAULT_PAGE, page.skip ?? 0];
  if (first < 0 || first > LARGEST_PAGE || skip < 0)
    throw new RequestError('INVALID', `Give "first" from 0 to ${LARGEST_PAGE}, and "skip" from 0.`);
  const ids = allIds.slice(skip, skip + first);
  const students = new Map(
    (await studentsById(caller, ids)).map((student) => [student.id, student]),
  );
  return ids.flatMap((id) => students.get(id) ?? []);
}
