import { zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { MISSING } from '@earnest/core/irt';
import { readExam } from '../../src/exam';
import { fileOf, readSheet, textOf } from '../../src/sheet';

export const lines = (...rows) => `${rows.join('\n')}\n`;

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]),
    ),
  );

export const workbookOf = (rows) => writeWorkbook(rows).toBuffer();

/** Windows-1252 differs from Latin-1 only in 0x80–0x9f (Unicode's CP1252.TXT). */
export const windows1252 = (text) =>
  Buffer.from(
    text.replaceAll('€', '\x80').replaceAll('’', '\x92').replaceAll('Š', '\x8a'),
    'latin1',
  );

export async function sheetOf(content, options?) {
  const read = { header: [], cells: [], numbers: [] };
  const file = content.open ? content : fileOf('f.csv', content);
  const { notices } = await readSheet(
    file,
    (header) => {
      read.header = header;
      return (cells, row) => {
        read.cells.push(cells.map(textOf));
        read.numbers.push(row);
      };
    },
    options,
  );
  return { ...read, codes: notices.map(({ code }) => code) };
}

/** Reads an exam from file contents by role, with its matrices as rows in which null is missing. */
export async function examOf(contents, settings = {}) {
  const files = Object.entries(contents).map(([role, content]) => [
    role,
    fileOf(`${role}.csv`, content),
  ]);
  const { exam, notices } = await readExam(Object.fromEntries(files), settings);
  const width = exam.items.length;
  const rows = (values, missing = MISSING) =>
    values &&
    exam.studentIds.map((_, student) =>
      [...values.subarray(student * width, (student + 1) * width)].map((value) =>
        Object.is(value, missing) ? null : value,
      ),
    );
  return {
    exam,
    ids: exam.studentIds,
    itemIds: exam.items.map(({ id }) => id),
    attributes: Object.fromEntries(exam.attributes.map(({ name, values }) => [name, values])),
    scores: rows(exam.responses.scores),
    seconds: rows(exam.seconds, NaN),
    initial: rows(exam.initialScores),
    changed: rows(exam.changed),
    earlier: rows(exam.earlierScores),
    notices: Object.fromEntries(notices.map(({ code, message }) => [code, message])),
  };
}

/** The message of the InputError that a read ends in. */
export async function refusal(reading) {
  const error = await reading.then(
    () => new Error('The file was accepted.'),
    (failure) => failure,
  );
  if (error.name !== 'InputError') throw error;
  return error.message;
}
