import { countOf, indexesWhere, type Notice } from '@earnest/core/common';
import {
  assertKind,
  FileError,
  findOnlyColumn,
  isSecretColumn,
  ITEM_ID_SPELLINGS,
  kindOf,
  LIMITS,
  overLimit,
  studentIdColumn,
  textOf,
  type Place,
  type SheetStart,
} from '../sheet';
import type { Grid } from './grid';
import { itemKey } from './item-names';
import { Roll } from './roll';
import type { ReadingSettings } from './settings';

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

/** The bookkeeping that wide and long files share: who and what has been seen, and what twice. */
export class MatrixBuilder {
  roll!: Roll;
  readonly itemIds: string[] = [];
  readonly keys: string[] = [];
  readonly itemColumn: number;
  readonly idColumn: number;
  readonly place: Place;
  guessedItems: string[] = [];
  private readonly itemPositions = new Map<string, number>();
  private notItems: string[] = [];
  private readonly repeats = { count: 0, firstRow: 0 };

  constructor(
    readonly file: string,
    readonly header: readonly string[],
    readonly start: SheetStart,
    readonly settings: ReadingSettings,
  ) {
    this.place = { file, row: start.headerRow };
    if (kindOf(header) !== 'roster') assertKind(header, 'responses', this.place);
    this.idColumn = studentIdColumn(header, 'responses', this.place, settings.idColumn);
    this.itemColumn = findOnlyColumn(header, ITEM_ID_SPELLINGS, this.place);
  }

  notices(): Notice[] {
    const { file, notItems, repeats } = this;
    const notices: Notice[] = [];
    if (notItems.length > 0) {
      const message = `Not treated as items in ${file}: ${notItems.join(', ')}.`;
      notices.push({ code: 'attribute-columns', message });
    }
    if (this.guessedItems.length > 0) {
      const message = `Treated as items in ${file}, because their cells look like responses: ${this.guessedItems.join(', ')}. Name any that is not an item in the attribute-columns setting.`;
      notices.push({ code: 'guessed-items', message });
    }
    if (repeats.count > 0) {
      const message = `${countOf(repeats.count, 'row')} of ${file} repeated an earlier row's student and answers, and counted once. The first is row ${repeats.firstRow}.`;
      notices.push({ code: 'repeated-rows', message });
    }
    return notices;
  }

  openRoll(used: readonly number[]): Roll {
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

  itemAt(cell: string, place: Place): number {
    const id = textOf(cell);
    if (id === '') throw new FileError(place, 'the item id is missing. Add it, or remove the row.');
    const known = this.itemPositions.get(itemKey(id));
    if (known !== undefined) return known;
    if (this.itemIds.length === LIMITS.columns)
      throw overLimit(place, LIMITS.columns, 'item', 'Check that this column holds item ids.');
    this.itemPositions.set(itemKey(id), this.itemIds.length);
    return this.itemIds.push(id) - 1;
  }

  makeRoom(grid: Grid, row: number): void {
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

  setKey(item: number, cell: string, row: number): void {
    const key = textOf(cell);
    if ((this.keys[item] ??= key) === key) return;
    throw new FileError(
      { file: this.file, row, column: this.itemIds[item] },
      'an earlier KEY row has another key. Keep one row, and write several right answers as A|C.',
    );
  }

  repeat(layer: Layer, student: number, item: number, cell: string, row: number): void {
    const earlier = layer.grid.values[student * layer.grid.stride + item];
    if (Object.is(earlier, Math.fround(layer.encode(cell, item, row)))) return;
    throw new FileError(
      { file: this.file, row },
      `this student appears twice (first on row ${this.roll.rows[student]}), with different values for item "${this.itemIds[item]}". Keep one, or give each sitting its own id.`,
    );
  }

  noteRepeat(row: number): void {
    if (this.repeats.count++ === 0) this.repeats.firstRow = row;
  }
}
