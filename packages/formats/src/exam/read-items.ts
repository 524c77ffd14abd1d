import type { Notice } from '@earnest/core/common';
import type { ExamItem } from '@earnest/core/exam';
import type { ItemModel } from '@earnest/core/irt';
import {
  assertKind,
  FileError,
  findOnlyColumn,
  isMissing,
  ITEM_ID_SPELLINGS,
  kindOf,
  LIMITS,
  normaliseHeader,
  overLimit,
  parseBoolean,
  quoted,
  readSheet,
  refuseWithoutColumn,
  repeatedColumn,
  textOf,
  type InputFile,
  type Place,
} from '../sheet';
import { itemKey } from './item-names';
import { parametersFrom } from './item-parameters';
import type { ReadingSettings } from './settings';

/** The plain name of each column that goes by several. */
const PLAIN_NAMES = new Map(
  Object.entries({
    compromised: 'iscompromised suspect suspected exposed leaked breached',
    key: 'keys answerkey answer correctanswer correctoption correctresponse',
    model: 'itemmodel irtmodel',
    a: 'a1 slope discrimination discrim dscrmn',
    b: 'difficulty dffclt location xsi',
    c: 'g guess guessing gussng',
    d: 'intercept',
    scaling: 'scalingconstant',
  }).flatMap(([name, spellings]) => spellings.split(' ').map((spelling) => [spelling, name])),
);
const OWN_COLUMN = /^(compromised|model|scaling|u|ak\d+|(se)?([abcdg]\d*))$/;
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
  const { notices } = await readSheet(file, (header, { headerRow }) => {
    const top = { file: file.name, row: headerRow };
    const idColumn = itemIdColumn(header, top);
    // mirt's `coef(simplify = TRUE)` is saved with `items.` before each name.
    const spelled = header.map((title) => normaliseHeader(title.replace(/^items\./, '')));
    const names = spelled.map((name, at) =>
      at === idColumn ? '' : (PLAIN_NAMES.get(name) ?? name),
    );
    const columns = new Map<string, number>();
    names.forEach((name, at) => {
      if (name === '') return;
      if (columns.has(name) && (OWN_COLUMN.test(name) || name === 'key'))
        throw repeatedColumn({ ...top, column: header[at] });
      columns.set(name, at);
    });
    const layout = { hasSlopes: columns.has('a'), isFromMirt: spelled.includes('a1') };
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
        attributes: Object.fromEntries(
          [...columns].flatMap(([name, at]) =>
            OWN_COLUMN.test(name) ? [] : [[name === 'key' ? name : textOf(header[at]), cell(name)]],
          ),
        ),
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
  return { items: [...items.values()].map(({ item }) => item), notices };
}

/** R keeps item names as row names, in a first column with no name. */
function itemIdColumn(header: readonly string[], place: Place): number {
  if (kindOf(header) !== 'responses' || findOnlyColumn(header, ['a1'], place) < 0)
    assertKind(header, 'items', place);
  const column = findOnlyColumn(header, [...ITEM_ID_SPELLINGS, 'id', 'name'], place);
  if (column >= 0) return column;
  return /^X?$/.test(header[0]) ? 0 : refuseWithoutColumn(header, 'item_id', 'items', place);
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
