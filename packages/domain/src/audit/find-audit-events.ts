import type { AuditEvent, Prisma } from '@earnest/db';
import { authorize, type Caller } from '../access';
import { containing, NEWEST_FIRST, paginate, type Page, type PageRequest } from '../paging';
import { ACCESS_SUBJECTS } from './record-audit';

export interface AuditFilter {
  studentId?: number;
  /** Part of the name of a person or token. */
  actor?: string;
  /** Whole actions, such as `user.invited`, or their subjects, such as `user`. */
  actions?: string[];
  from?: Date;
  until?: Date;
}

function anyOf(actions: readonly string[]): Prisma.AuditEventWhereInput {
  return {
    OR: actions.map((action) => ({
      action: action.includes('.') ? action : { startsWith: `${action}.` },
    })),
  };
}

function visibleEvents(caller: Caller): Prisma.AuditEventWhereInput {
  authorize(caller, 'audit:read');
  return caller.sample ? { OR: [{ sample: true }, anyOf(ACCESS_SUBJECTS)] } : { sample: false };
}

export function listAuditEvents(
  caller: Caller,
  { studentId, actor, actions, from, until }: AuditFilter,
  page: PageRequest,
): Promise<Page<AuditEvent>> {
  const { auditEvent } = caller.db.prisma;
  const where: Prisma.AuditEventWhereInput = {
    AND: [visibleEvents(caller), actions ? anyOf(actions) : {}],
    at: { gte: from, lt: until },
    ...(studentId !== undefined && { studentIds: { has: studentId } }),
    ...(actor && { actorName: containing(actor) }),
  };
  return paginate(page, {
    where,
    order: NEWEST_FIRST,
    find: (query) => auditEvent.findMany(query),
    count: auditEvent.count,
  });
}

export function auditEventsById(caller: Caller, ids: readonly number[]): Promise<AuditEvent[]> {
  return caller.db.prisma.auditEvent.findMany({
    where: { ...visibleEvents(caller), id: { in: [...ids] } },
  });
}
