import type { Notice } from '@earnest/core/common';
import {
  FileError,
  findOnlyColumn,
  LIMITS,
  overLimit,
  readSheet,
  textOf,
  type Place,
} from '../sheet';
import type { ZipEntry } from '../sheet/zip';

/** The columns that are read from each file; those marked ! must be there. No other cell is kept. */
const COLUMNS = {
  manifest: ['propertyName!', 'value!'],
  orgs: ['sourcedId!', 'name!', 'type'],
  users: [
    'sourcedId!',
    'status',
    'role',
    'orgSourcedIds',
    'primaryOrgSourcedId',
    'identifier',
    'username',
    'givenName',
    'familyName',
    'grades',
  ],
  roles: ['userSourcedId!', 'role!', 'orgSourcedId!', 'roleType', 'status', 'beginDate', 'endDate'],
  classes: ['sourcedId!', 'title!', 'schoolSourcedId!'],
  enrollments: [
    'userSourcedId!',
    'classSourcedId!',
    'role!',
    'schoolSourcedId',
    'status',
    'beginDate',
    'endDate',
  ],
} as const;

type FileName = keyof typeof COLUMNS;
type Unmarked<Column> = Column extends `${infer Name}!` ? Name : Column;
export type OneRosterRow<File extends FileName> = Record<
  Unmarked<(typeof COLUMNS)[File][number]>,
  string
> & { place: Place };

/** The tables of a OneRoster zip, with columns matched by name. */
export class OneRosterFiles {
  readonly notices: Notice[] = [];

  constructor(private readonly entries: readonly ZipEntry[]) {}

  find(name: FileName): ZipEntry | undefined {
    const [entry, twin] = this.entries.filter(
      ({ path }) => path.split('/').at(-1)?.toLowerCase() === `${name}.csv`,
    );
    if (twin)
      throw new FileError(
        { file: twin.name },
        `the zip holds ${name}.csv twice. Zip one export at a time.`,
      );
    return entry;
  }

  /** No rows if the zip lacks the file. */
  async rows<File extends FileName>(name: File): Promise<OneRosterRow<File>[]> {
    const entry = this.find(name);
    if (!entry) return [];
    const rows: OneRosterRow<File>[] = [];
    const file = entry.name;
    const { notices } = await readSheet(
      entry,
      (header, { headerRow }) => {
        const columns = COLUMNS[name].map((marked) => {
          const title = marked.replace('!', '');
          const column = findOnlyColumn(header, [title], { file, row: headerRow });
          if (column >= 0 || title === marked) return [title, column] as const;
          throw new FileError(
            { file, row: headerRow },
            `there is no "${title}" column. Export the roster as OneRoster 1.1 or 1.2.`,
          );
        });
        return (cells, row) => {
          if (row > LIMITS.rosterRows)
            throw overLimit({ file }, LIMITS.rosterRows, 'row', 'Export fewer schools at a time.');
          const fields = Object.fromEntries(
            columns.map(([title, column]) => [title, textOf(cells[column] ?? '')]),
          );
          rows.push({ ...fields, place: { file, row } } as OneRosterRow<File>);
        };
      },
      { mayBeEmpty: true },
    );
    this.notices.push(...notices);
    return rows;
  }
}
