import Papa from 'papaparse';
import { rowCount, type Table } from '@earnest/core/common';
import { readExam, type ExamFiles, type ReadExam } from '@earnest/formats/exam';
import { FileError, fileOf } from '@earnest/formats/sheet';
import { RequestError } from '../access';

export interface InlineResponse {
  itemId: string;
  score?: number | null;
  option?: string | null;
  seconds?: number | null;
}

export interface InlineAnswers {
  responses: readonly InlineResponse[];
  initial?: readonly InlineResponse[] | null;
  earlier?: readonly InlineResponse[] | null;
}

export interface InlineSitting extends InlineAnswers {
  studentId: string;
  name?: string | null;
  school?: string | null;
  class?: string | null;
}

export interface InlineItem {
  itemId: string;
  compromised: boolean;
  key?: string | null;
  parameters?: unknown;
}

type FieldPath = readonly string[];

/** Part of a request, written as the file that a person would have sent, so that there is one reader. */
export interface InlineFile {
  role: string;
  text: string;
  /** The input field that each row came from. */
  fields: FieldPath[];
}

interface Row {
  field: FieldPath;
  cells: Record<string, unknown>;
}

const ANSWER_ROLES = ['responses', 'initial', 'earlier'] as const;

export function answerFiles(
  sittings: readonly InlineSitting[],
  fieldOf: (sitting: number) => FieldPath,
): InlineFile[] {
  const silent = sittings.findIndex(({ responses }) => responses.length === 0);
  if (silent >= 0)
    throw new RequestError('INVALID', 'Give at least one response.', [
      ...fieldOf(silent),
      'responses',
    ]);
  return ANSWER_ROLES.flatMap((role) => {
    const rows = sittings.flatMap(
      ({ studentId, name, school, class: className, ...answers }, sitting) =>
        (answers[role] ?? []).map(({ itemId, score, option, seconds }, at): Row => {
          const field = [...fieldOf(sitting), role, String(at)];
          if (score != null && option != null)
            throw new RequestError('INVALID', 'Give a score or an option, not both.', field);
          const cells = { student_id: studentId, item_id: itemId, response: option ?? score ?? '' };
          const more = role === 'responses' && { seconds, name, school, class: className };
          return { field, cells: { ...cells, ...more } };
        }),
    );
    return rows.length > 0 ? fileOfRows(role, rows) : [];
  });
}

export function itemsFile(items: readonly InlineItem[]): InlineFile {
  const rows = items.map(({ itemId, compromised, key, parameters }, at): Row => {
    const field = ['items', String(at)];
    if (parameters != null && !isFlatObject(parameters))
      throw new RequestError('INVALID', 'Give an object such as {"a": 1.2, "b": -0.3}.', [
        ...field,
        'parameters',
      ]);
    return {
      field,
      cells: { ...parameters, item_id: itemId, compromised: Number(compromised), key },
    };
  });
  return fileOfRows('items', rows);
}

export function storedItemsFile(table: Table): InlineFile {
  const rows = Array.from({ length: rowCount(table) }, (_, row): Row => {
    const cells = table.map(({ name, values }) => [
      name,
      Number.isNaN(values[row]) ? '' : values[row],
    ]);
    return { field: [], cells: Object.fromEntries(cells) };
  });
  return fileOfRows('items', rows);
}

/** The input says which of its values are options and which are seconds, so the reader need not guess. */
export function inlineSettings(sittings: readonly InlineAnswers[]): object {
  const hasOptions = sittings.some((sitting) =>
    ANSWER_ROLES.some((role) => sitting[role]?.some(({ option }) => option != null)),
  );
  return { responsesAre: hasOptions ? 'options' : 'scores', timeUnit: 'seconds' };
}

/** A fault is reported at its input field, since the caller never saw the rows. */
export async function readInline(
  files: readonly InlineFile[],
  settings: object,
): Promise<ReadExam> {
  const byRole = Object.fromEntries(files.map(({ role, text }) => [role, fileOf(role, text)]));
  try {
    const read = await readExam(byRole as ExamFiles, settings);
    // In a file, such scores are taken to start at 1. In a few sittings they may just be good ones.
    if (!read.notices.some(({ code }) => code === 'scores-from-one')) return read;
    throw new RequestError(
      'INVALID',
      'The scores seem to start at 1. Count them from 0, and give the parameters of any item that is worth more than 1.',
    );
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const { place, problem } = error;
    const { fields = [] } = files.find(({ role }) => role === place.file) ?? {};
    // Rows count from 1, and the first is the header.
    const fieldAt = (row = 0): FieldPath | undefined => fields[row - 2];
    const message = problem.replace(
      /\brow (\d+)/g,
      (text, row) => fieldAt(Number(row))?.join('.') ?? text,
    );
    const field = fieldAt(place.row);
    throw new RequestError('INVALID', `${field?.join('.') ?? place.file}: ${message}`, field);
  }
}

function fileOfRows(role: string, rows: readonly Row[]): InlineFile {
  const used = new Set<string>();
  for (const { cells } of rows) for (const name in cells) if (cells[name] != null) used.add(name);
  const text = Papa.unparse(
    rows.map(({ cells }) => cells),
    { columns: [...used], newline: '\n' },
  );
  return { role, text: `${text}\n`, fields: rows.map(({ field }) => field) };
}

function isFlatObject(value: unknown): value is object {
  return (
    typeof value === 'object' &&
    !Array.isArray(value) &&
    Object.values(value ?? {}).every((inner) => inner === null || typeof inner !== 'object')
  );
}
