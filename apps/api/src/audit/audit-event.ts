import { auditEventsById, listAuditEvents } from '@earnest/domain/audit';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { given } from '../graphql/inputs';
import { nodeType } from '../graphql/nodes';
import { UserType } from '../people/user';
import { StudentType } from '../students/student';

const AuditEventType = nodeType(
  'AuditEvent',
  'A record of who read or exported identified data, signed in, or changed something.',
  auditEventsById,
);
const AuditEventConnection = connectionOf(AuditEventType);

builder.objectFields(AuditEventType, (t) => ({
  at: t.expose('at', { type: 'DateTime', description: 'When it happened.' }),
  action: t.exposeString('action', {
    description: 'What happened, subject first, such as `students.read` or `user.invited`.',
  }),
  actorName: t.exposeString('actorName', {
    description: 'The name that the person or token had then.',
  }),
  byToken: t.boolean({
    description: 'Whether it was done with an API token.',
    resolve: ({ actorKey }) => actorKey.startsWith('token:'),
  }),
  user: t.field({
    type: UserType,
    nullable: true,
    description: 'The person to whom it was done, if any.',
    resolve: ({ detail }) => (detail as { userId?: string } | null)?.userId,
  }),
  studentCount: t.int({
    description: 'How many students it concerns.',
    resolve: ({ studentIds }) => studentIds.length,
  }),
  student: t.field({
    type: StudentType,
    nullable: true,
    description:
      'The student, if it concerns exactly one and they have not been erased. Otherwise filter by student.',
    resolve: ({ studentIds }) => (studentIds.length === 1 ? studentIds[0] : null),
  }),
  detail: t.expose('detail', {
    type: 'JSON',
    nullable: true,
    description: 'Further facts, which depend on the action. They never name a student.',
  }),
}));

const AuditFilter = builder.inputType('AuditEventFilter', {
  description: 'Events must meet every condition given.',
  fields: (t) => ({
    studentId: t.globalID({ for: StudentType, description: 'Concerning this student.' }),
    actor: t.string({ description: 'By a person or token with this in their name.' }),
    actions: t.stringList({
      description: 'Any of these actions. `user` stands for every action that starts `user.`.',
    }),
    from: t.field({ type: 'DateTime', description: 'At or after this moment.' }),
    until: t.field({ type: 'DateTime', description: 'Before this moment.' }),
  }),
});

builder.queryField('auditEvents', (t) =>
  t.field({
    type: AuditEventConnection,
    description: 'The audit log, newest first. For admins.',
    args: {
      ...pageArguments(t.arg),
      filter: t.arg({ type: AuditFilter, description: 'Which events.' }),
    },
    resolve: (_, { filter, ...page }, { caller }) => listAuditEvents(caller, given(filter), page),
  }),
);
