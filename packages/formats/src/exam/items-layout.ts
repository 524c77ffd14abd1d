import {
  assertKind,
  FileError,
  findOnlyColumn,
  ITEM_ID_SPELLINGS,
  kindOf,
  normaliseHeader,
  parseNumber,
  refuseWithoutColumn,
  repeatedColumn,
  textOf,
  type Place,
} from '../sheet';
import type { ParameterContext } from './item-parameters';

/** The plain name of each column that goes by several. */
const PLAIN_NAMES = new Map(
  Object.entries({
    compromised: 'iscompromised suspect suspected exposed leaked breached',
    key: 'keys answerkey answer correctanswer correctoption correctresponse',
    model: 'itemmodel irtmodel',
    a: 'a1 slope discrimination discrim dscrmn',
    b: 'difficulty dffclt xsi',
    c: 'g guess guessing gussng',
    d: 'intercept',
    scaling: 'scalingconstant',
  }).flatMap(([name, spellings]) => spellings.split(' ').map((spelling) => [spelling, name])),
);
const OWN_COLUMN = /^(compromised|model|scaling|u|ak\d+|(se)?([abcdg]\d*))$/;

export interface ItemsLayout extends Pick<ParameterContext, 'hasSlopes' | 'isFromMirt'> {
  idColumn: number;
  /** Positions by plain name. */
  columns: Map<string, number>;
  /** The columns that are carried along as text, the key among them. */
  attributes: { name: string; title: string }[];
}

/** What each column of an items file holds. */
export function itemsLayout(
  header: readonly string[],
  sample: readonly string[][],
  place: Place,
): ItemsLayout {
  const idColumn = itemIdColumn(header, place);
  assertNotProportions(header, sample, place);
  // mirt's `coef(simplify = TRUE)` is saved with `items.` before each name.
  const spelled = header.map((title) => normaliseHeader(title.replace(/^items\./, '')));
  const columns = new Map<string, number>();
  spelled.forEach((spelling, at) => {
    if (spelling === '' || at === idColumn) return;
    const name = PLAIN_NAMES.get(spelling) ?? spelling;
    if (columns.has(name) && (OWN_COLUMN.test(name) || name === 'key'))
      throw repeatedColumn({ ...place, column: header[at] });
    columns.set(name, at);
  });
  const attributes = [...columns].flatMap(([name, at]) =>
    OWN_COLUMN.test(name) ? [] : { name, title: name === 'key' ? name : textOf(header[at]) },
  );
  return {
    idColumn,
    columns,
    attributes,
    hasSlopes: columns.has('a'),
    isFromMirt: spelled.includes('a1'),
  };
}

/** R keeps item names as row names, in a first column with no name. */
function itemIdColumn(header: readonly string[], place: Place): number {
  if (kindOf(header) !== 'responses' || findOnlyColumn(header, ['a1'], place) < 0)
    assertKind(header, 'items', place);
  const column = findOnlyColumn(header, [...ITEM_ID_SPELLINGS, 'id', 'name'], place);
  if (column >= 0) return column;
  return /^X?$/.test(header[0]) ? 0 : refuseWithoutColumn(header, 'item_id', 'items', place);
}

/** In classical item statistics, "difficulty" is the share who got the item right. */
function assertNotProportions(
  header: readonly string[],
  sample: readonly string[][],
  place: Place,
): void {
  const column = findOnlyColumn(header, ['difficulty'], place);
  const values = sample.map((cells) => parseNumber(cells[column] ?? '')).filter(Number.isFinite);
  if (values.length < 3 || values.some((value) => value <= 0 || value > 1)) return;
  throw new FileError(
    { ...place, column: header[column] },
    'every value lies between 0 and 1, so these seem to be proportions right. Remove the classical statistics; or, if they are IRT difficulties, name the column "b".',
  );
}
