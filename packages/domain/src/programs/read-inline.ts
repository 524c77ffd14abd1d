import { readExam, type ExamFiles, type ReadExam } from '@earnest/formats/exam';
import { FileError, fileOf } from '@earnest/formats/sheet';
import { RequestError } from '../access';
import { ANSWER_ROLES, type FieldPath, type InlineAnswers, type InlineFile } from './inline-files';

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
