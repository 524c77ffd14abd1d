import { indexesWhere, listNames } from '@earnest/core/common';
import {
  assertKind,
  FileError,
  findColumn,
  findOnlyColumn,
  readSheet,
  refuseWithoutColumn,
  repeatedColumn,
  type InputFile,
  type RowReader,
} from '../sheet';
import { guessedItems, itemColumns, type KnownItems } from './item-columns';
import { MatrixBuilder, type Layer, type Matrix } from './matrix';
import { listIn, type ReadingSettings } from './settings';

const KEY_ROW = /^\s*(answer[ _]?)?keys?\s*$/i;

/** Reads students × items, wide or long. A wide file holds the first layer alone. */
export async function readMatrix(
  file: InputFile,
  layers: readonly Layer[],
  known: KnownItems,
  settings: ReadingSettings,
): Promise<Matrix> {
  let matrix!: MatrixBuilder;
  const { notices } = await readSheet(file, (header, start) => {
    matrix = new MatrixBuilder(file.name, header, start, settings);
    return matrix.itemColumn >= 0 ? longRows(matrix, layers) : wideRows(matrix, layers[0], known);
  });
  const { roll, itemIds, keys } = matrix;
  if (roll.ids.length === 0)
    throw new FileError({ file: file.name }, 'there is a key but no student. Add the responses.');
  return { file: file.name, roll, itemIds, keys, notices: [...notices, ...matrix.notices()] };
}

function wideRows(matrix: MatrixBuilder, layer: Layer, known: KnownItems): RowReader {
  const { file, header, itemIds, idColumn } = matrix;
  const named = indexesWhere(header, (title, column) => title !== '' && column !== idColumn);
  const barred = listIn(matrix.settings.attributeColumns);
  const columns = itemColumns(header, named, matrix.start.sample, known, barred);
  if (columns.length === 0) {
    assertKind(header, 'responses', matrix.place);
    throw new FileError(
      matrix.place,
      known.complete
        ? `no column is named after an item (${listNames(known.ids)}). Use the same item ids in every file.`
        : 'no column holds responses. Give one column for each item, or columns "item_id" and "score".',
    );
  }
  columns.forEach((column, item) => {
    if (matrix.itemAt(header[column], matrix.place) !== item)
      throw repeatedColumn({ ...matrix.place, column: header[column] });
  });
  matrix.guessedItems = guessedItems(itemIds, known);
  const roll = matrix.openRoll(columns);
  const { grid } = layer;
  layer.placeOf = (item, row) => ({ file, row, column: itemIds[item] });
  return (cells, row) => {
    if (KEY_ROW.test(cells[idColumn] || cells[0]))
      return columns.forEach((column, item) => matrix.setKey(item, cells[column], row));
    const student = roll.enter(cells, row);
    if (roll.rows[student] !== row) {
      columns.forEach((column, item) => matrix.repeat(layer, student, item, cells[column], row));
      return matrix.noteRepeat(row);
    }
    matrix.makeRoom(grid, row);
    const { values } = grid;
    const first = student * grid.stride;
    for (let item = 0; item < columns.length; item++)
      values[first + item] = layer.encode(cells[columns[item]], item, row);
  };
}

function longRows(matrix: MatrixBuilder, offered: readonly Layer[]): RowReader {
  const { file, header, idColumn, itemColumn } = matrix;
  if (findColumn(header, offered[0].spellings) < 0)
    refuseWithoutColumn(header, offered[0].spellings[0], 'responses', matrix.place);
  const layers = offered.filter(({ spellings }) => findColumn(header, spellings) >= 0);
  const columns = layers.map(({ spellings }) => findOnlyColumn(header, spellings, matrix.place));
  layers.forEach(
    (layer, at) => (layer.placeOf = (_, row) => ({ file, row, column: header[columns[at]] })),
  );
  const roll = matrix.openRoll([itemColumn, ...columns]);
  const itemOfCell = new Map<string, number>();
  let [lastId, student]: [string | undefined, number] = [undefined, 0];
  return (cells, row) => {
    let item = itemOfCell.get(cells[itemColumn]);
    if (item === undefined) {
      item = matrix.itemAt(cells[itemColumn], { file, row, column: header[itemColumn] });
      itemOfCell.set(` ${cells[itemColumn]}`.slice(1), item);
    }
    if (cells[idColumn] !== lastId) {
      if (KEY_ROW.test(cells[idColumn])) return matrix.setKey(item, cells[columns[0]], row);
      [lastId, student] = [cells[idColumn], roll.enter(cells, row)];
    }
    roll.compare(student, cells);
    for (let at = 0; at < layers.length; at++) {
      const { grid } = layers[at];
      matrix.makeRoom(grid, row);
      const cell = student * grid.stride + item;
      if (grid.values[cell] === grid.blank)
        grid.values[cell] = layers[at].encode(cells[columns[at]], item, row);
      else {
        matrix.repeat(layers[at], student, item, cells[columns[at]], row);
        if (at === 0) matrix.noteRepeat(row);
      }
    }
  };
}
