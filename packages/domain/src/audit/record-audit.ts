import type { Prisma, Transaction } from '@earnest/db';
import type { Caller } from '../access';

export interface Audited {
  /** Object first: `flag.reviewed`. */
  action: string;
  studentIds?: number[];
  /** Internal ids only: never a student's name or outside id, which must stay erasable. */
  detail?: Prisma.InputJsonObject;
}

/** People and tokens are real even while the sample district is shown, and their events must outlive it. */
export const ACCESS_SUBJECTS = ['user', 'link', 'password', 'identity', 'session', 'token'];

/** Pass the transaction that makes the change, so that the two stand or fall together. */
export async function recordAudit(
  caller: Caller,
  event: Audited,
  transaction: Transaction = caller.db.prisma,
): Promise<void> {
  await transaction.auditEvent.createMany({
    data: {
      sample: caller.sample && !ACCESS_SUBJECTS.includes(event.action.split('.')[0]),
      actorKey: caller.key,
      actorName: caller.name,
      ...event,
      studentIds: event.studentIds ?? [],
    },
  });
}
