import { countOf, indexesWhere, listNames, type Notice } from '@earnest/core/common';
import {
  sortedRowsByName,
  studentLessonKey,
  startsOf,
  type FeatureTable,
} from '@earnest/core/gaming';
import { median } from '@earnest/core/stats';
import {
  assertKind,
  FileError,
  findColumn,
  findOnlyColumn,
  firstSpelling,
  isMissing,
  normaliseHeader,
  parseBoolean,
  parseNumber,
  quoted,
  readSheet,
  refuseWithoutColumn,
  repeatedColumn,
  STUDENT_ID_SPELLINGS,
  studentId,
  textOf,
  type InputFile,
  type Place,
} from '../sheet';
import { cellAt } from './action-cells';
import { LESSON_SPELLINGS, readObservations } from './read-observations';

const MOST_FEATURES = 200;
const MOST_VALUES = 50_000_000;
const LARGEST_VALUE = 1e15;
/** Numbers that name or order things. A model that used them would learn the file, not the behaviour. */
const NOT_A_FEATURE =
  /^(|x|unnamed: ?\d+|\.{3}\d+|row|index|clip|school|class|timestamp|(.*[ _.])?id)$/i;
const LABEL_WORDS: Record<string, number> = { g: 1, gaming: 1, notgaming: 0, nongaming: 0 };

export interface FeatureFiles {
  features: InputFile;
  observations?: InputFile;
}

/** A researcher's table: a student, an optional lesson, numeric features and an optional label on each row. */
export async function readFeatureTable(
  files: FeatureFiles,
): Promise<{ table: FeatureTable; notices: Notice[] }> {
  const file = files.features.name;
  const keys: string[] = [];
  const spelled = firstSpelling();
  const labels: number[] = [];
  let features: { name: string; column: number; values: number[] }[] = [];
  let unused: string[] = [];
  const { notices } = await readSheet(files.features, (header, { headerRow, sample }) => {
    const place = { file, row: headerRow };
    const find = (spellings: string[]): number => findOnlyColumn(header, spellings, place);
    const roles = [
      find(STUDENT_ID_SPELLINGS),
      find(LESSON_SPELLINGS),
      find(['label', 'gaming', 'is_gaming']),
    ];
    const [student, lesson, label] = roles;
    if (findColumn(header, ['gaming_frequency', 'outcome']) >= 0)
      assertKind(header, 'responses', place);
    if (student < 0) refuseWithoutColumn(header, 'student_id', 'responses', place);
    const isNumeric = (column: number): boolean => {
      const filled = sample.map((cells) => cells[column]).filter((cell) => !isMissing(cell));
      return filled.filter((cell) => Number.isNaN(valueOf(cell))).length <= filled.length / 2;
    };
    const columns = indexesWhere(
      header,
      (name, at) => !roles.includes(at) && !NOT_A_FEATURE.test(name) && isNumeric(at),
    );
    unused = header.filter((name, at) => name && !roles.includes(at) && !columns.includes(at));
    if (columns.length === 0 || columns.length > MOST_FEATURES) {
      throw new FileError(
        place,
        `there are ${columns.length} numeric features. Give from 1 to ${MOST_FEATURES}.`,
      );
    }
    features = columns.map((column) => ({
      name: textOf(header[column]).slice(0, 200),
      column,
      values: [],
    }));
    const repeated = features.find(
      ({ name }, k) => features.findIndex((other) => other.name === name) < k,
    );
    if (repeated) throw repeatedColumn({ ...place, column: repeated.name });
    return (cells, row) => {
      const at = (column: number): Place => ({ file, row, column: header[column] });
      const id = studentId(cells[student], () => at(student));
      keys.push(studentLessonKey(id, spelled(textOf(cellAt(cells, lesson)))));
      if (keys.length * columns.length > MOST_VALUES) {
        throw new FileError(
          { file },
          `this is over the limit of ${countOf(MOST_VALUES, 'value')}. Use fewer rows or features.`,
        );
      }
      if (label >= 0) labels.push(labelIn(cells[label], at(label)));
      for (const { column, values } of features) {
        const value = valueOf(cells[column]);
        if (!(Math.abs(value) < LARGEST_VALUE) && !isMissing(cells[column])) {
          throw new FileError(
            at(column),
            `${quoted(cells[column])} is not a usable number. Correct it, or leave the cell empty.`,
          );
        }
        values.push(value);
      }
    };
  });
  const groups = sortedRowsByName(keys);
  const order = groups.flatMap(([, rows]) => rows);
  const names = groups.map(([key]) => JSON.parse(key) as string[]);
  const gappy = features.filter(({ values }) => values.some(Number.isNaN)).map(({ name }) => name);
  const note = (code: string, words: string, list: string[]): unknown =>
    list.length > 0 && notices.push({ code, message: `${words}: ${listNames(list)}.` });
  note('unused-columns', 'Not treated as features', unused);
  note('missing-values', "Missing values were given their column's median in", gappy);
  const observed = files.observations && (await readObservations(files.observations));
  const table = {
    studentIds: names.map(([id]) => id),
    lessons: names.map(([, lesson]) => lesson),
    starts: startsOf(groups.map(([, rows]) => rows.length)),
    names: features.map(({ name }) => name),
    columns: features.map(({ values }) => {
      const usual = median(values.filter((value) => !Number.isNaN(value))) || 0;
      return Float32Array.from(order, (row) => (Number.isNaN(values[row]) ? usual : values[row]));
    }),
    labels: labels.some((value) => value >= 0)
      ? Float32Array.from(order, (row) => labels[row])
      : undefined,
    observations: observed?.observations,
  };
  return { table, notices: [...notices, ...(observed?.notices ?? [])] };
}

function valueOf(cell: string): number {
  const number = parseNumber(cell);
  return Number.isNaN(number) ? Number(parseBoolean(cell)) : number;
}

function labelIn(cell: string, place: Place): number {
  if (isMissing(cell) || cell.trim() === '?') return NaN;
  const label = Number(parseBoolean(cell) ?? LABEL_WORDS[normaliseHeader(cell)]);
  if (Number.isNaN(label))
    throw new FileError(
      place,
      `${quoted(cell)} is not a label. Use 1 for gaming and 0 for not gaming.`,
    );
  return label;
}
