import { countOf, indexesWhere, listNames, type Notice } from '@earnest/core/common';
import {
  assertKind,
  FileError,
  findColumn,
  findOnlyColumn,
  ITEM_ID_SPELLINGS,
  kindOf,
  LIMITS,
  overLimit,
  readSheet,
  refuseWithoutColumn,
  repeatedColumn,
  textOf,
  type InputFile,
  type Place,
  type RowReader,
  type SheetStart,
  studentIdColumn,
  isSecretColumn,
} from '../sheet';
import type { Grid } from './grid';
import { itemColumns, type KnownItems } from './item-columns';
import { itemKey } from './item-names';
import { Roll } from './roll';
import { listIn, type ReadingSettings } from './settings';

/** One kind of value that a file holds for each student and item. */
export interface Layer {
  /** The names of its column in a long file. */
  spellings: readonly string[];
  grid: Grid;
  encode(cell: string, item: number, row: number): number;
  /** Set by the reader: where a cell of this layer is. Absent if the file lacks the layer. */
  placeOf?: (item: number, row: number) => Place;
}

/** What a wide or long file holds besides its cells, which go into the layers. */
export interface Matrix {
  file: string;
  roll: Roll;
  itemIds: string[];
  /** The cells of the KEY row by item, if there is one. */
  keys: string[];
  notices: Notice[];
}

const KEY_ROW = /^\s*(answer[ _]?)?keys?\s*$/i;

/** Reads students × items, wide or long. A wide file holds the first layer alone. */
export async function readMatrix(
  file: InputFile,
  layers: readonly Layer[],
  known: KnownItems,
  settings: ReadingSettings,
): Promise<Matrix> {
  let reader!: MatrixReader;
  const { notices } = await readSheet(file, (header, start) => {
    reader = new MatrixReader(file.name, header, start, settings);
    return reader.itemColumn >= 0 ? reader.long(layers) : reader.wide(layers[0], known);
  });
  const { roll, itemIds, keys } = reader;
  if (roll.ids.length === 0)
    throw new FileError({ file: file.name }, 'there is a key but no student. Add the responses.');
  return { file: file.name, roll, itemIds, keys, notices: [...notices, ...reader.notices()] };
}

class MatrixReader {
  roll!: Roll;
  readonly itemIds: string[] = [];
  readonly keys: string[] = [];
  readonly itemColumn: number;
  private readonly idColumn: number;
  private readonly place: Place;
  private readonly itemPositions = new Map<string, number>();
  private notItems: string[] = [];
  private readonly repeats = { count: 0, firstRow: 0 };

  constructor(
    private readonly file: string,
    private readonly header: readonly string[],
    private readonly start: SheetStart,
    private readonly settings: ReadingSettings,
  ) {
    this.place = { file, row: start.headerRow };
    if (kindOf(header) !== 'roster') assertKind(header, 'responses', this.place);
    this.idColumn = studentIdColumn(header, 'responses', this.place, settings.idColumn);
    this.itemColumn = findOnlyColumn(header, ITEM_ID_SPELLINGS, this.place);
  }

  wide(layer: Layer, known: KnownItems): RowReader {
    const { file, header, itemIds, idColumn } = this;
    const named = indexesWhere(header, (title, column) => title !== '' && column !== idColumn);
    const barred = listIn(this.settings.attributeColumns);
    const columns = itemColumns(header, named, this.start.sample, known, barred);
    if (columns.length === 0) {
      assertKind(header, 'responses', this.place);
      throw new FileError(
        this.place,
        known.complete
          ? `no column is named after an item (${listNames(known.ids)}). Use the same item ids in every file.`
          : 'no column holds responses. Give one column for each item, or columns "item_id" and "score".',
      );
    }
    columns.forEach((column, item) => {
      if (this.itemAt(header[column], this.place) !== item)
        throw repeatedColumn({ ...this.place, column: header[column] });
    });
    const roll = this.openRoll(columns);
    const { grid } = layer;
    layer.placeOf = (item, row) => ({ file, row, column: itemIds[item] });
    return (cells, row) => {
      if (KEY_ROW.test(cells[idColumn]))
        return columns.forEach((column, item) => this.setKey(item, cells[column], row));
      const student = roll.enter(cells, row);
      if (roll.rows[student] !== row) {
        columns.forEach((column, item) => this.repeat(layer, student, item, cells[column], row));
        return this.noteRepeat(row);
      }
      this.makeRoom(grid, row);
      const { values } = grid;
      const first = student * grid.stride;
      for (let item = 0; item < columns.length; item++)
        values[first + item] = layer.encode(cells[columns[item]], item, row);
    };
  }

  long(offered: readonly Layer[]): RowReader {
    const { file, header, idColumn, itemColumn } = this;
    if (findColumn(header, offered[0].spellings) < 0)
      refuseWithoutColumn(header, offered[0].spellings[0], 'responses', this.place);
    const layers = offered.filter(({ spellings }) => findColumn(header, spellings) >= 0);
    const columns = layers.map(({ spellings }) => findOnlyColumn(header, spellings, this.place));
    layers.forEach(
      (layer, at) => (layer.placeOf = (_, row) => ({ file, row, column: header[columns[at]] })),
    );
    const roll = this.openRoll([itemColumn, ...columns]);
    const itemOfCell = new Map<string, number>();
    let [lastId, student]: [string | undefined, number] = [undefined, 0];
    return (cells, row) => {
      let item = itemOfCell.get(cells[itemColumn]);
      if (item === undefined) {
        item = this.itemAt(cells[itemColumn], { file, row, column: header[itemColumn] });
        itemOfCell.set(` ${cells[itemColumn]}`.slice(1), item);
      }
      if (cells[idColumn] !== lastId) {
        if (KEY_ROW.test(cells[idColumn])) return this.setKey(item, cells[columns[0]], row);
        [lastId, student] = [cells[idColumn], roll.enter(cells, row)];
      }
      roll.compare(student, cells);
      for (let at = 0; at < layers.length; at++) {
        const { grid } = layers[at];
        this.makeRoom(grid, row);
        const cell = student * grid.stride + item;
        if (grid.values[cell] === grid.blank)
          grid.values[cell] = layers[at].encode(cells[columns[at]], item, row);
        else {
          this.repeat(layers[at], student, item, cells[columns[at]], row);
          if (at === 0) this.noteRepeat(row);
        }
      }
    };
  }

  notices(): Notice[] {
    const { file, notItems, repeats } = this;
    const notices: Notice[] = [];
    if (notItems.length > 0) {
      const message = `Not treated as items in ${file}: ${notItems.join(', ')}.`;
      notices.push({ code: 'attribute-columns', message });
    }
    if (repeats.count > 0) {
      const message = `${countOf(repeats.count, 'row')} of ${file} repeated an earlier row's student and answers, and counted once. The first is row ${repeats.firstRow}.`;
      notices.push({ code: 'repeated-rows', message });
    }
    return notices;
  }

  private openRoll(used: readonly number[]): Roll {
    const { header, idColumn } = this;
    const taken = new Set([idColumn, ...used]);
    const others = indexesWhere(header, (_, column) => !taken.has(column));
    this.notItems = others.flatMap((column) => {
      const hasContent = this.start.sample.some((cells) => cells[column].trim() !== '');
      return (
        textOf(header[column]) || (hasContent ? `column ${column + 1}, which has no name` : [])
      );
    });
    const attributes = others.filter(
      (column) => header[column] !== '' && !isSecretColumn(header[column]),
    );
    return (this.roll = new Roll(this.file, header, idColumn, attributes));
  }

  private itemAt(cell: string, place: Place): number {
    const id = textOf(cell);
    if (id === '') throw new FileError(place, 'the item id is missing. Add it, or remove the row.');
    const known = this.itemPositions.get(itemKey(id));
    if (known !== undefined) return known;
    if (this.itemIds.length === LIMITS.columns)
      throw overLimit(place, LIMITS.columns, 'item', 'Check that this column holds item ids.');
    this.itemPositions.set(itemKey(id), this.itemIds.length);
    return this.itemIds.push(id) - 1;
  }

  private makeRoom(grid: Grid, row: number): void {
    const [students, items] = [this.roll.ids.length, this.itemIds.length];
    if (students * items > LIMITS.responses)
      throw overLimit(
        { file: this.file, row },
        LIMITS.responses,
        'response',
        'Split the students into smaller files.',
      );
    grid.makeRoom(students, items);
  }

  private setKey(item: number, cell: string, row: number): void {
    const key = textOf(cell);
    if ((this.keys[item] ??= key) === key) return;
    throw new FileError(
      { file: this.file, row, column: this.itemIds[item] },
      'an earlier KEY row has another key. Keep one row, and write several right answers as A|C.',
    );
  }

  private repeat(layer: Layer, student: number, item: number, cell: string, row: number): void {
    const earlier = layer.grid.values[student * layer.grid.stride + item];
    if (Object.is(earlier, Math.fround(layer.encode(cell, item, row)))) return;
    throw new FileError(
      { file: this.file, row },
      `this student appears twice (first on row ${this.roll.rows[student]}), with different values for item "${this.itemIds[item]}". Keep one, or give each sitting its own id.`,
    );
  }

  private noteRepeat(row: number): void {
    if (this.repeats.count++ === 0) this.repeats.firstRow = row;
  }
}
