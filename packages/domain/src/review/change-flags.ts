import type { Flag, Prisma, Transaction } from '@earnest/db';
import { authorize, RequestError, required, visibleFlags, type Caller } from '../access';
import { recordAudit } from '../audit';
import { nextFlagRevision } from '../flags';
import { LARGEST_PAGE } from '../paging';

/** A flag as its editor last saw it. Only a note, which overwrites nothing, may omit the revision. */
export interface SeenFlag {
  id: number;
  revision?: number;
}

export interface FlagChange {
  audit: { action: string; detail?: Prisma.InputJsonObject };
  update?: Prisma.FlagUncheckedUpdateManyInput;
  event: Pick<Prisma.FlagEventCreateManyInput, 'type' | 'toStatus' | 'text'>;
}

/** Makes one change to all of the flags or to none, with its history and its audit row. */
export function changeFlags(
  caller: Caller,
  seen: readonly SeenFlag[],
  decide: (flags: Flag[], transaction: Transaction) => FlagChange | Promise<FlagChange>,
): Promise<Flag[]> {
  authorize(caller, 'flags:review');
  if (seen.length === 0 || seen.length > LARGEST_PAGE)
    throw new RequestError('INVALID', `Give from 1 to ${LARGEST_PAGE} flags.`, ['flags']);
  return caller.db.prisma.$transaction(async (transaction) => {
    // Taken first: no other writer can come between the check of the revisions and the update.
    const revision = await nextFlagRevision(transaction);
    const flagIds = [...new Set(seen.map(({ id }) => id))];
    const where = { ...visibleFlags(caller), id: { in: flagIds } };
    const flags = await transaction.flag.findMany({ where });
    assertUnchanged(seen, flags);

    const { audit, update, event } = await decide(flags, transaction);
    await transaction.flagEvent.createMany({
      data: flags.map(({ id, status }) => ({
        ...event,
        flagId: id,
        actorName: caller.name,
        fromStatus: event.toStatus && status,
      })),
    });
    await recordAudit(
      caller,
      {
        action: audit.action,
        studentIds: [...new Set(flags.map(({ studentId }) => studentId))],
        detail: { ...audit.detail, flagIds },
      },
      transaction,
    );
    return transaction.flag.updateManyAndReturn({
      where,
      data: { ...update, revision, updatedAt: new Date() },
    });
  });
}

function assertUnchanged(seen: readonly SeenFlag[], flags: readonly Flag[]): void {
  const byId = new Map(flags.map((flag) => [flag.id, flag]));
  seen.forEach(({ id, revision }, at) => {
    const field = revision === undefined ? [] : ['flags', String(at)];
    const flag = required(byId.get(id), 'flag', [...field, 'id']);
    if (revision === undefined || revision === flag.revision) return;
    throw new RequestError(
      'CONFLICT',
      `${seen.length > 1 ? 'One of these flags' : 'This flag'} has changed since you loaded it, so nothing was saved. Read its history, then decide again.`,
      [...field, 'revision'],
    );
  });
}
