import { countOf, type Notice } from '@earnest/core/common';
import { FileError, studentId } from '../sheet';
import type { ZipEntry } from '../sheet/zip';
import { withDates, type DateOrder, type WrittenEnrolment } from './dates';
import { OneRosterFiles, type OneRosterRow } from './one-roster-files';
import type { Roster, RosterStudent } from './roster';

export type OneRosterIdColumn = 'identifier' | 'sourcedId' | 'username';

type User = OneRosterRow<'users'>;
type Role = Pick<
  OneRosterRow<'roles'>,
  'orgSourcedId' | 'status' | 'beginDate' | 'endDate' | 'place'
>;

const isStudent = ({ role }: { role: string }): boolean => role.toLowerCase() === 'student';
const isRemoved = ({ status }: { status: string }): boolean =>
  /^(tobedeleted|inactive)$/i.test(status);

/** OneRoster 1.1 keeps a user's role and schools in users.csv; 1.2 moves them to roles.csv. */
export async function readOneRoster(
  entries: readonly ZipEntry[],
  file: string,
  { studentIdFrom, dateOrder }: { studentIdFrom?: OneRosterIdColumn; dateOrder?: DateOrder },
): Promise<{ roster: Roster; notices: Notice[] }> {
  const files = new OneRosterFiles(entries);
  const manifest = await files.rows('manifest');
  const property = (name: string): string =>
    manifest.find(({ propertyName }) => propertyName.toLowerCase() === name)?.value.toLowerCase() ??
    '';
  const roles = await files.rows('roles');
  const users = await files.rows('users');
  const orgs = new Map((await files.rows('orgs')).map((org) => [org.sourcedId, org]));
  const rolesOf = studentRoles(users, roles);
  const pupils = users.filter(({ sourcedId }) => rolesOf.has(sourcedId));
  if (pupils.length === 0) {
    const lacksRoles = !files.find('roles') && users.every(({ role }) => role === '');
    throw new FileError(
      { file },
      lacksRoles
        ? 'users.csv gives no roles and there is no roles.csv. Export the roster again, with its roles.'
        : 'no user has the role "student". Export the roster again, with its students.',
    );
  }
  const idColumn =
    studentIdFrom ?? (pupils.every(({ identifier }) => identifier) ? 'identifier' : 'sourcedId');
  const isSchool = (id: string): boolean =>
    id !== '' && /^(school|)$/i.test(orgs.get(id)?.type ?? '');
  const enrolments: WrittenEnrolment[] = [];
  const enrol = (
    id: string,
    schoolId: string,
    classId: string,
    row: Omit<Role, 'orgSourcedId'>,
  ): void => {
    const { beginDate: startsOn, endDate: endsOn, place } = row;
    enrolments.push({
      studentId: id,
      schoolId,
      classId,
      startsOn,
      endsOn,
      removed: isRemoved(row),
      place,
    });
  };

  const students = new Map<string, RosterStudent>();
  const ids = new Set<string>();
  for (const user of pupils) {
    const place = { ...user.place, column: idColumn };
    const id = studentId(user[idColumn], () => place);
    const twin = ids.has(id);
    if (twin || students.has(user.sourcedId))
      throw new FileError(
        place,
        `an earlier row has the same ${twin ? idColumn : 'sourcedId'}. Give each student their own.`,
      );
    ids.add(id);
    const own = rolesOf.get(user.sourcedId) ?? [];
    const atSchools = own.filter(({ orgSourcedId }) => isSchool(orgSourcedId));
    for (const role of atSchools) enrol(id, role.orgSourcedId, '', role);
    const current = atSchools.filter((role) => !isRemoved(role));
    const main =
      current.find(({ orgSourcedId }) => orgSourcedId === user.primaryOrgSourcedId) ??
      current.find(({ endDate }) => !endDate) ??
      current[0];
    students.set(user.sourcedId, {
      id,
      name: `${user.givenName} ${user.familyName}`.trim(),
      active: !isRemoved(user) && own.some((role) => !isRemoved(role)),
      schoolId: main?.orgSourcedId ?? '',
      attributes: user.grades ? { grade: user.grades } : {},
    });
  }

  const classes = new Map(
    (await files.rows('classes')).map(({ sourcedId: id, title, schoolSourcedId }) => [
      id,
      { id, name: title || id, schoolId: schoolSourcedId },
    ]),
  );
  let orphans = 0;
  for (const row of (await files.rows('enrollments')).filter(isStudent)) {
    const [student, group] = [students.get(row.userSourcedId), classes.get(row.classSourcedId)];
    if (student && group) enrol(student.id, group.schoolId, group.id, row);
    else orphans++;
  }
  const schoolIds = new Set(
    [...enrolments, ...classes.values()].map(({ schoolId }) => schoolId).filter(Boolean),
  );
  const notices = [
    ...files.notices,
    {
      code: 'id-column',
      message: `Student ids are from the "${idColumn}" column of users.csv. They must be the ids that exams and tutor logs use.`,
    },
  ];
  if (users.length > pupils.length)
    notices.push({
      code: 'other-users',
      message: `Skipped, not being students: ${countOf(users.length - pupils.length, 'user')}.`,
    });
  if (orphans > 0)
    notices.push({
      code: 'orphan-enrolments',
      message: `Skipped, because the zip lacks the student or the class: ${countOf(orphans, 'enrolment')}.`,
    });
  return {
    notices,
    roster: {
      format: files.find('roles') ? 'OneRoster 1.2' : 'OneRoster 1.1',
      // A bulk file leaves every status empty, but many systems fill it in, so only the manifest is believed.
      changesOnly: property('file.users') === 'delta' || property('file.roles') === 'delta',
      schools: [...schoolIds].map((id) => ({ id, name: orgs.get(id)?.name || id })),
      classes: [...classes.values()],
      students: [...students.values()],
      enrolments: withDates(enrolments, dateOrder),
    },
  };
}

/** Each student's roles by their sourcedId, primary ones first. */
function studentRoles(
  users: readonly User[],
  roles: readonly OneRosterRow<'roles'>[],
): Map<string, Role[]> {
  const rolesOf = new Map<string, Role[]>();
  for (const role of roles.filter(isStudent)) {
    const own = rolesOf.get(role.userSourcedId) ?? [];
    rolesOf.set(
      role.userSourcedId,
      role.roleType.toLowerCase() === 'primary' ? [role, ...own] : [...own, role],
    );
  }
  for (const { sourcedId, orgSourcedIds, status, place } of users.filter(isStudent)) {
    if (rolesOf.has(sourcedId)) continue;
    rolesOf.set(
      sourcedId,
      orgSourcedIds
        .split(',')
        .map((id) => ({ orgSourcedId: id.trim(), status, beginDate: '', endDate: '', place })),
    );
  }
  return rolesOf;
}
