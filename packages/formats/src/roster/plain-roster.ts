import { countOf, indexesWhere, type Notice } from '@earnest/core/common';
import {
  assertKind,
  ATTRIBUTE_SPELLINGS,
  FileError,
  findColumn,
  findOnlyColumn,
  isSecretColumn,
  LIMITS,
  overLimit,
  parseBoolean,
  quoted,
  readSheet,
  studentId,
  studentIdColumn,
  textOf,
  type InputFile,
  type Place,
} from '../sheet';
import { EnrolmentDates } from './dates';
import type { Roster, RosterClass, RosterEnrolment, RosterSchool, RosterStudent } from './roster';

const FIELDS = {
  name: ATTRIBUTE_SPELLINGS.name,
  firstName: ATTRIBUTE_SPELLINGS.first_name,
  lastName: ATTRIBUTE_SPELLINGS.last_name,
  schoolId: ['school_id', 'school_code'],
  school: ['school', 'school_name'],
  classId: ['class_id', 'class_code'],
  class: ['class', 'class_name', 'classroom', 'homeroom', 'section'],
  startsOn: [
    'start_date',
    'starts_on',
    'begin_date',
    'entry_date',
    'enrolled_on',
    'enrolment_date',
    'enrollment_date',
  ],
  endsOn: ['end_date', 'ends_on', 'exit_date', 'left_on', 'withdrawal_date'],
  active: ['active', 'is_active', 'status'],
};
const STATUSES = new Map([
  ['active', true],
  ['enrolled', true],
  ['inactive', false],
  ['withdrawn', false],
  ['left', false],
]);

/** A table with a row for each student, or for each of a student's classes. */
export async function readPlainRoster(
  file: InputFile,
): Promise<{ roster: Roster; notices: Notice[] }> {
  const schools = new Map<string, RosterSchool>();
  const classes = new Map<string, RosterClass>();
  const students = new Map<string, RosterStudent>();
  const enrolments: (RosterEnrolment & { place: Place })[] = [];
  const dates = new EnrolmentDates();
  const notices: Notice[] = [];
  const read = await readSheet(file, (header, { headerRow }) => {
    const top = { file: file.name, row: headerRow };
    assertKind(header, 'roster', top);
    if (findColumn(header, ['sourcedId']) >= 0)
      throw new FileError(
        top,
        'this seems to be one file of a OneRoster export. Give the whole zip.',
      );
    const idColumn = studentIdColumn(header, 'roster', top);
    const columns = new Map(
      Object.entries(FIELDS).map(([field, spellings]) => [
        field,
        findOnlyColumn(header, spellings, top),
      ]),
    );
    const used = new Set([idColumn, ...columns.values()]);
    const others = indexesWhere(header, (title, column) => title !== '' && !used.has(column));
    const kept = others.filter((column) => !isSecretColumn(header[column]));
    notices.push(
      ...columnNotice(
        'attribute-columns',
        'Kept with each student',
        kept.map((column) => header[column]),
      ),
      ...columnNotice('secret-columns', 'Never kept', header.filter(isSecretColumn)),
    );
    return (cells, row) => {
      const place = (field?: keyof typeof FIELDS): Place => ({
        file: file.name,
        row,
        column: field && header[columns.get(field) ?? -1],
      });
      const text = (field: keyof typeof FIELDS): string => valueIn(cells[columns.get(field) ?? -1]);
      if (row > LIMITS.rosterRows)
        throw overLimit(place(), LIMITS.rosterRows, 'row', 'Split it by school.');
      const id = studentId(cells[idColumn], place);
      const schoolId = text('schoolId') || text('school');
      const classId = text('classId') || text('class');
      if (schoolId) schools.set(schoolId, { id: schoolId, name: text('school') || schoolId });
      if (classId)
        classes.set(JSON.stringify([schoolId, classId]), {
          id: classId,
          name: text('class') || classId,
          schoolId,
        });
      const name = text('name') || `${text('firstName')} ${text('lastName')}`.trim();
      const student = students.get(id) ?? { id, name, active: false, schoolId, attributes: {} };
      students.set(id, student);
      if (name && (student.name ||= name).toLowerCase() !== name.toLowerCase())
        throw new FileError(
          place(),
          'an earlier row has this student id with another name. Give each student their own id.',
        );
      const active = isActive(text('active'), place('active'));
      student.active ||= active;
      for (const column of kept) {
        const value = valueIn(cells[column]);
        if (value)
          student.attributes = { [attributeName(header[column])]: value, ...student.attributes };
      }
      const [startsOn, endsOn] = (['startsOn', 'endsOn'] as const).map((field) =>
        dates.note(text(field), place(field)),
      );
      if (schoolId || classId)
        enrolments.push({
          studentId: id,
          schoolId,
          classId,
          startsOn,
          endsOn,
          removed: !active && !endsOn,
          place: place(),
        });
    };
  });
  const settled = dates.settle(enrolments);
  // A student who has moved belongs to the school where their enrolment ends last.
  const ending = ({ endsOn, startsOn = '', removed }: RosterEnrolment): string =>
    removed ? '' : `${endsOn ?? 'open'} ${startsOn}`;
  for (const { studentId: id, schoolId } of settled
    .toReversed()
    .sort((a, b) => Number(ending(a) > ending(b)) - Number(ending(a) < ending(b)))) {
    const student = students.get(id);
    if (student && schoolId) student.schoolId = schoolId;
  }
  if (read.rows > students.size) {
    const message = `${countOf(read.rows, 'row')} name ${countOf(students.size, 'student')}, since some have several rows.`;
    notices.push({ code: 'repeated-rows', message });
  }
  return {
    roster: {
      format: 'CSV',
      changesOnly: false,
      schools: [...schools.values()],
      classes: [...classes.values()],
      students: [...students.values()],
      enrolments: settled,
    },
    notices: [...read.notices, ...notices],
  };
}

/** `Grade` in one export and `GRADE LEVEL` in the next must be one attribute. */
function attributeName(title: string): string {
  return findColumn([title], ['grades', 'grade_level']) === 0
    ? 'grade'
    : textOf(title).toLowerCase();
}

function valueIn(cell = ''): string {
  return /^\s*(NA|#N\/A|NULL)\s*$/.test(cell) ? '' : textOf(cell);
}

function isActive(cell: string, place: Place): boolean {
  const active = cell === '' || (STATUSES.get(cell.toLowerCase()) ?? parseBoolean(cell));
  if (active !== undefined) return active;
  throw new FileError(
    place,
    `${quoted(cell)} is neither active nor inactive. Write one of those, or rename the column.`,
  );
}

function columnNotice(code: string, text: string, titles: readonly string[]): Notice[] {
  return titles.length > 0 ? [{ code, message: `${text}: ${titles.join(', ')}.` }] : [];
}
