import type { Flag } from '@earnest/db';
import { RequestError, type Caller } from '../access';
import { assignablePeople } from '../people';
import { changeFlags, type SeenFlag } from './change-flags';

/** With a null assignee, the flags go back to nobody. */
export function assignFlags(
  caller: Caller,
  flags: readonly Required<SeenFlag>[],
  assigneeId: string | null,
): Promise<Flag[]> {
  return changeFlags(caller, flags, async (found, transaction) => {
    const schoolIds = found.map(({ schoolId }) => schoolId);
    const people = await assignablePeople(caller, schoolIds, transaction);
    const assignee = people.find(({ id }) => id === assigneeId);
    if (assigneeId !== null && !assignee) {
      throw new RequestError(
        'INVALID',
        'Choose an admin, or a reviewer who has the school of every one of these flags.',
        ['assigneeId'],
      );
    }
    return {
      audit: { action: 'flag.assigned', detail: { assigneeId } },
      update: { assigneeId },
      event: { type: 'ASSIGNED', text: assignee?.name },
    };
  });
}
