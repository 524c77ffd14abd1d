import { indexesWhere, type Notice } from '@earnest/core/common';
import {
  assertKind,
  ATTRIBUTE_SPELLINGS,
  FileError,
  findColumn,
  findOnlyColumn,
  isSecretColumn,
  studentIdColumn,
  textOf,
  type Place,
} from '../sheet';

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

export type RosterField = keyof typeof FIELDS;

export interface RosterColumns {
  idColumn: number;
  /** By field; −1 where the file has none. */
  columns: Map<string, number>;
  attributes: [name: string, column: number][];
  notices: Notice[];
}

/** What each column of a plain roster holds. */
export function rosterColumns(header: readonly string[], place: Place): RosterColumns {
  assertKind(header, 'roster', place);
  if (findColumn(header, ['sourcedId']) >= 0)
    throw new FileError(
      place,
      'this seems to be one file of a OneRoster export. Give the whole zip.',
    );
  const idColumn = studentIdColumn(header, 'roster', place);
  const columns = new Map(
    Object.entries(FIELDS).map(([field, spellings]) => [
      field,
      findOnlyColumn(header, spellings, place),
    ]),
  );
  const used = new Set([idColumn, ...columns.values()]);
  const kept = indexesWhere(
    header,
    (title, column) => title !== '' && !used.has(column) && !isSecretColumn(title),
  );
  return {
    idColumn,
    columns,
    attributes: kept.map((column) => [attributeName(header[column]), column]),
    notices: [
      ...columnNotice(
        'attribute-columns',
        'Kept with each student',
        kept.map((column) => header[column]),
      ),
      ...columnNotice('secret-columns', 'Never kept', header.filter(isSecretColumn)),
    ],
  };
}

/** `Grade` in one export and `GRADE LEVEL` in the next must be one attribute. */
function attributeName(title: string): string {
  return findColumn([title], ['grades', 'grade_level']) === 0
    ? 'grade'
    : textOf(title).toLowerCase();
}

function columnNotice(code: string, text: string, titles: readonly string[]): Notice[] {
  return titles.length > 0 ? [{ code, message: `${text}: ${titles.join(', ')}.` }] : [];
}
