import { listNames, type Notice } from '@earnest/core/common';
import type { ExamItem } from '@earnest/core/exam';
import type { ItemModel } from '@earnest/core/irt';
import {
  FileError,
  isMissing,
  LIMITS,
  normaliseHeader,
  overLimit,
  parseBoolean,
  quoted,
  readSheet,
  textOf,
  type InputFile,
  type Place,
} from '../sheet';
import { itemKey } from './item-names';
import { parametersFrom } from './item-parameters';
import { itemsLayout } from './items-layout';
import type { ReadingSettings } from './settings';

const MODELS = new Map<string, ItemModel>([
  ['rasch', 'rasch'],
  ['1pl', 'rasch'],
  ['2pl', '2pl'],
  ['3pl', '3pl'],
  ['gpcm', 'gpcm'],
  ['gpc', 'gpcm'],
  ['pcm', 'gpcm'],
  ['graded', 'graded'],
  ['grm', 'graded'],
]);

/** The items file: ids, which items are compromised, and any keys and parameters. */
export async function readItems(
  file: InputFile,
  settings: ReadingSettings,
): Promise<{ items: ExamItem[]; notices: Notice[] }> {
  const items = new Map<string, { item: ExamItem; row: number }>();
  let otherColumns: string[] = [];
  const { notices } = await readSheet(file, (header, { headerRow, sample }) => {
    const top = { file: file.name, row: headerRow };
    const { idColumn, columns, attributes, ...layout } = itemsLayout(header, sample, top);
    otherColumns = attributes
      .map(({ title }) => title)
      .filter((title) => !/^(key|category_scores)$/.test(title));
    return (cells, row) => {
      const place = { file: file.name, row };
      const cell = (name: string): string => textOf(cells[columns.get(name) ?? -1] ?? '');
      const id = textOf(cells[idColumn]);
      if (id === '')
        throw new FileError(place, 'the item id is missing. Add it, or remove the row.');
      if (items.size === LIMITS.columns)
        throw overLimit(place, LIMITS.columns, 'item', 'List only the items of this test.');
      const model = modelIn(cell('model'), place);
      const item = {
        id,
        compromised: isCompromised(cell('compromised'), place),
        model,
        parameters: parametersFrom(
          cell,
          { ...layout, model, scalingConstant: settings.scalingConstant },
          place,
        ),
        attributes: Object.fromEntries(attributes.map(({ name, title }) => [title, cell(name)])),
      };
      const earlier = items.get(itemKey(id));
      if (!earlier) items.set(itemKey(id), { item, row });
      else if (JSON.stringify(earlier.item) !== JSON.stringify(item))
        throw new FileError(
          place,
          `item ${quoted(id)} is also on row ${earlier.row}. Keep one row.`,
        );
    };
  });
  if (otherColumns.length > 0) {
    const message = `Not read as keys, marks or parameters in ${file.name}: ${listNames(otherColumns)}.`;
    notices.push({ code: 'item-attributes', message });
  }
  return { items: [...items.values()].map(({ item }) => item), notices };
}

function isCompromised(mark: string, place: Place): boolean {
  const value =
    isMissing(mark) || /^secure$/i.test(mark)
      ? false
      : /^compromised$/i.test(mark) || parseBoolean(mark);
  if (value !== undefined) return value;
  throw new FileError(
    { ...place, column: 'compromised' },
    `${quoted(mark)} is neither yes nor no. Write 1 or 0.`,
  );
}

function modelIn(cell: string, place: Place): ItemModel | undefined {
  const model = MODELS.get(normaliseHeader(cell));
  if (model || isMissing(cell)) return model;
  throw new FileError(
    { ...place, column: 'model' },
    `${quoted(cell)} is not a model. Write rasch, 2pl, 3pl, gpcm or graded.`,
  );
}
