import type { ExamItem } from '@earnest/core/exam';
import { interceptsFrom, ITEM_MODELS, type Item, type ItemModel } from '@earnest/core/irt';
import {
  FileError,
  findColumn,
  normaliseHeader,
  readSheet,
  type InputFile,
  type Place,
} from '../sheet';

const OWN_COLUMN = /^(itemid|item|compromised|model|(se)?[abcd]\d*)$/;

/** The items file: ids, which items are compromised, and any parameters. */
export async function readItems(file: InputFile): Promise<ExamItem[]> {
  const items = new Map<string, ExamItem>();
  await readSheet(file, (header) => {
    const idColumn = findColumn(header, ['item_id', 'item']);
    if (idColumn < 0)
      throw new FileError({ file: file.name, row: 1 }, 'there is no "item_id" column. Add one.');
    const names = header.map(normaliseHeader);
    return (cells, row) => {
      const place = { file: file.name, row };
      const cell = (name: string): string => cells[names.indexOf(name)]?.trim() ?? '';
      const id = cells[idColumn].trim();
      if (items.has(id)) throw new FileError(place, `item "${id}" is listed twice. Keep one row.`);
      if (!['', '0', '1'].includes(cell('compromised'))) {
        throw new FileError(
          { ...place, column: 'compromised' },
          `"${cell('compromised')}" is not 0 or 1.`,
        );
      }
      const model = ITEM_MODELS.find((name) => name === cell('model').toLowerCase());
      items.set(id, {
        id,
        compromised: cell('compromised') === '1',
        model,
        parameters: parametersFrom(cell, model, place),
        attributes: Object.fromEntries(
          header.flatMap((name, at) =>
            OWN_COLUMN.test(names[at]) ? [] : [[name, cells[at].trim()]],
          ),
        ),
      });
    };
  });
  return [...items.values()];
}

function parametersFrom(
  cell: (name: string) => string,
  stated: ItemModel | undefined,
  place: Place,
): Item | undefined {
  const number = (column: string): number | undefined => {
    if (cell(column) === '') return undefined;
    if (Number.isFinite(Number(cell(column)))) return Number(cell(column));
    throw new FileError({ ...place, column }, `"${cell(column)}" is not a number.`);
  };
  const series = (letter: string): number[] =>
    [letter, ...Array.from({ length: 20 }, (_, k) => `${letter}${k + 1}`)].flatMap(
      (name) => number(name) ?? [],
    );
  const [a, b, c, d] = [number('a'), series('b'), number('c') ?? 0, series('d')];
  if (a === undefined) return undefined;
  const steps = d.length || b.length;
  if (steps === 0)
    throw new FileError(place, 'the item has a slope but neither "b" nor "d". Add one.');
  const model = stated ?? (steps > 1 ? 'gpcm' : c > 0 ? '3pl' : '2pl');
  return { model, a, d: d.length > 0 ? d : interceptsFrom(model, a, b), c };
}
