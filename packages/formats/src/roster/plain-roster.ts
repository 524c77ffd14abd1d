import { countOf, type Notice } from '@earnest/core/common';
import {
  FileError,
  firstSpelling,
  LIMITS,
  overLimit,
  parseBoolean,
  quoted,
  readSheet,
  studentId,
  textOf,
  type InputFile,
  type Place,
} from '../sheet';
import { withDates, type DateOrder, type WrittenEnrolment } from './dates';
import type { Roster, RosterClass, RosterEnrolment, RosterSchool, RosterStudent } from './roster';
import { rosterColumns, type RosterField } from './roster-columns';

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
  dateOrder?: DateOrder,
): Promise<{ roster: Roster; notices: Notice[] }> {
  const schools = new Map<string, RosterSchool>();
  const classes = new Map<string, RosterClass>();
  const students = new Map<string, RosterStudent>();
  const enrolments: WrittenEnrolment[] = [];
  const notices: Notice[] = [];
  const [schoolName, className] = [firstSpelling(), firstSpelling()];
  const read = await readSheet(file, (header, { headerRow }) => {
    const { idColumn, columns, attributes, ...layout } = rosterColumns(header, {
      file: file.name,
      row: headerRow,
    });
    notices.push(...layout.notices);
    return (cells, row) => {
      const place = (field?: RosterField): Place => ({
        file: file.name,
        row,
        column: field && header[columns.get(field) ?? -1],
      });
      const text = (field: RosterField): string => valueIn(cells[columns.get(field) ?? -1]);
      if (row > LIMITS.rosterRows)
        throw overLimit(place(), LIMITS.rosterRows, 'row', 'Split it by school.');
      const id = studentId(cells[idColumn], place);
      const schoolId = text('schoolId') || schoolName(text('school'));
      const classId = text('classId') || className(text('class'));
      if (schoolId)
        schools.set(schoolId, { id: schoolId, name: schoolName(text('school')) || schoolId });
      if (classId)
        classes.set(JSON.stringify([schoolId, classId]), {
          id: classId,
          name: className(text('class')) || classId,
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
      for (const [attribute, column] of attributes) {
        const value = valueIn(cells[column]);
        if (value) student.attributes = { [attribute]: value, ...student.attributes };
      }
      const [startsOn, endsOn] = [text('startsOn'), text('endsOn')];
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
  const settled = withDates(enrolments, dateOrder);
  placeInLatestSchools(students, settled);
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

/** A student who has moved belongs to the school where their enrolment ends last. */
function placeInLatestSchools(
  students: Map<string, RosterStudent>,
  enrolments: readonly RosterEnrolment[],
): void {
  const latest = new Map<string, string>();
  for (const { studentId: id, schoolId, startsOn = '', endsOn = 'open', removed } of enrolments) {
    const [student, ending] = [students.get(id), `${endsOn} ${startsOn}`];
    if (!student || !schoolId || removed || ending <= (latest.get(id) ?? '')) continue;
    latest.set(id, ending);
    student.schoolId = schoolId;
  }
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
