import Papa from 'papaparse';
import { rowCount, type Table } from '@earnest/core/common';
import { RequestError } from '../access';

interface InlineResponse {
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

export type FieldPath = readonly string[];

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

export const ANSWER_ROLES = ['responses', 'initial', 'earlier'] as const;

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
