import type { StudentAttribute } from '@earnest/core/exam';
import {
  firstSpelling,
  LIMITS,
  overLimit,
  textOf,
  type Place,
  attributeNames,
  studentId,
} from '../sheet';

const DISTINCT_VALUES_SHARED = 10_000;

interface AttributeColumn extends StudentAttribute {
  column: number;
  /** One copy of each school's name, not one for each student. */
  shared: Map<string, string>;
  spell?: (name: string) => string;
  varies: boolean;
}

/** The students of a file, in the order that it first names them, with their attributes. */
export class Roll {
  readonly ids: string[] = [];
  /** The row that first names each student. */
  readonly rows: number[] = [];
  private readonly positions = new Map<string, number>();
  private readonly columns: AttributeColumn[];
  private row = 0;
  private readonly place: () => Place;

  constructor(
    file: string,
    header: readonly string[],
    private readonly idColumn: number,
    attributeColumns: readonly number[],
  ) {
    this.place = () => ({ file, row: this.row, column: header[idColumn] });
    this.columns = attributeNames(attributeColumns.map((column) => header[column])).map(
      (name, at) => ({
        name,
        column: attributeColumns[at],
        values: [],
        shared: new Map(),
        spell: name === 'school' || name === 'class' ? firstSpelling() : undefined,
        varies: false,
      }),
    );
  }

  /** The position of the row's student, who is added if new. */
  enter(cells: readonly string[], row: number): number {
    this.row = row;
    const id = studentId(cells[this.idColumn], this.place);
    const known = this.positions.get(id);
    if (known !== undefined) return known;
    if (this.ids.length === LIMITS.students)
      throw overLimit(this.place(), LIMITS.students, 'student', 'Split it into smaller files.');
    this.positions.set(id, this.ids.length);
    this.rows.push(row);
    for (const attribute of this.columns) attribute.values.push(valueOf(attribute, cells));
    return this.ids.push(id) - 1;
  }

  /** Fills the gaps in a student's attributes from a later row, and notes any that it contradicts. */
  compare(student: number, cells: readonly string[]): void {
    for (const attribute of this.columns) {
      if (attribute.varies || cells[attribute.column] === attribute.values[student]) continue;
      const value = valueOf(attribute, cells);
      attribute.values[student] ||= value;
      attribute.varies = value !== '' && value !== attribute.values[student];
    }
  }

  /** Columns that differ between one student's rows describe the rows, not the student. */
  get attributes(): StudentAttribute[] {
    return this.columns.flatMap(({ name, values, varies }) => (varies ? [] : { name, values }));
  }

  get contradicted(): string[] {
    return this.columns.flatMap(({ name, varies }) => (varies ? name : []));
  }

  /** For each id, its position here, or −1. Case is ignored only where that cannot mix two up. */
  positionsOf(ids: readonly string[]): Int32Array {
    const found = Int32Array.from(ids, (id) => this.positions.get(id) ?? -1);
    if (!found.includes(-1)) return found;
    const [here, there] = [byLowerCase(this.ids), byLowerCase(ids)];
    return found.map((position, at) => {
      const id = ids[at].toLowerCase();
      return position >= 0 || there.get(id) === -1 ? position : (here.get(id) ?? -1);
    });
  }
}

function byLowerCase(ids: readonly string[]): Map<string, number> {
  const positions = new Map<string, number>();
  ids.forEach((id, at) =>
    positions.set(id.toLowerCase(), positions.has(id.toLowerCase()) ? -1 : at),
  );
  return positions;
}

function valueOf({ column, shared, spell }: AttributeColumn, cells: readonly string[]): string {
  const text = textOf(cells[column]);
  const known = shared.get(text);
  if (known !== undefined) return known;
  const value = text === 'NA' || text === '#N/A' ? '' : (spell?.(text) ?? text);
  if (shared.size < DISTINCT_VALUES_SHARED) shared.set(text, value);
  return value;
}
