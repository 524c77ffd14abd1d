import { eraseStudent, exportStudent } from '@earnest/domain/erasure';
import { builder } from '../graphql/builder';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { StudentType } from '../students/student';

const STUDENT = { for: StudentType, required: true, description: 'The student.' } as const;

const ExportPayload = payloadType<{ record: object }>('StudentExport', (t) => ({
  record: t.expose('record', {
    type: 'JSON',
    nullable: true,
    description:
      'Their details, enrolments, cohorts, answers and tutor actions, results, flags with their history, and who has seen them.',
  }),
}));

builder.mutationFields((t) => ({
  studentExport: t.field({
    type: ExportPayload,
    description:
      'Gives everything held about one student, and says so in the audit log. For admins.',
    args: { id: t.arg.globalID(STUDENT) },
    resolve: (_, { id }, { caller }) =>
      withUserErrors(async () => ({ record: await exportStudent(caller, id.id) })),
  }),
  studentErase: t.field({
    type: payloadType<object>('StudentErase', () => ({})),
    description:
      'Removes a student everywhere, for good. Runs that are reading them start again, and uploads that no import has claimed are discarded. For admins.',
    args: {
      id: t.arg.globalID(STUDENT),
      stopImports: t.arg.boolean({
        description:
          'Stop unfinished imports from the student’s id source. Without this, any such import gives a CONFLICT.',
      }),
    },
    resolve: (_, { id, stopImports }, { caller }) =>
      withUserErrors(() => eraseStudent(caller, id.id, { stopImports }).then(() => ({}))),
  }),
}));
