import { parseSettings } from '@earnest/core/analysis';
import { indexes, type Notice } from '@earnest/core/common';
import type { Exam } from '@earnest/core/exam';
import { MISSING } from '@earnest/core/irt';
import type { InputFile } from '../sheet';
import { align, aligned } from './align';
import { Answers, OPTION_SPELLINGS, SCORE_SPELLINGS } from './answers';
import { compareAnswers } from './erasures';
import type { KnownItems } from './item-columns';
import { ItemList } from './item-list';
import { itemPositions } from './item-names';
import type { Layer } from './matrix';
import { readItems } from './read-items';
import { readMatrix } from './read-matrix';
import { mergeAttributes, readStudents } from './read-students';
import { settleScoreRange } from './score-range';
import { scoresOf } from './scores';
import { mark } from './scoring';
import { examReadingSettings } from './settings';
import type { MarkedSheet } from './tally';
import { Times } from './times';

/** The files that can make up an exam, by role. */
export const EXAM_FILE_ROLES = [
  'responses',
  'items',
  'times',
  'initial',
  'earlier',
  'students',
] as const;

export type ExamFiles = { responses: InputFile } & Partial<
  Record<(typeof EXAM_FILE_ROLES)[number], InputFile>
>;

export interface ReadExam {
  exam: Exam;
  notices: Notice[];
}

const TIME_SPELLINGS = [
  'seconds',
  'response_time',
  'time_seconds',
  'time_taken',
  'duration',
  'rt',
  'secs',
];

export async function readExam(files: ExamFiles, givenSettings: unknown = {}): Promise<ReadExam> {
  const settings = parseSettings(examReadingSettings, givenSettings);
  const notices: Notice[] = [];
  const noted = <Step extends { notices: Notice[] }>(step: Step): Step => {
    notices.push(...step.notices);
    return step;
  };
  const listed = files.items ? noted(await readItems(files.items, settings)).items : [];
  const list = new ItemList(files.items?.name ?? '', listed);
  const readAnswers = async (
    file: InputFile,
    known: KnownItems,
    ...more: Layer[]
  ): Promise<MarkedSheet> => {
    const answers = new Answers(
      settings.responsesAre === 'options'
        ? [...OPTION_SPELLINGS, ...SCORE_SPELLINGS]
        : [...SCORE_SPELLINGS, ...OPTION_SPELLINGS],
    );
    const matrix = await readMatrix(file, [answers, ...more], known, settings);
    return noted(mark(matrix, answers, list.itemsOf(matrix), settings));
  };

  const ownTimes = new Times(TIME_SPELLINGS, settings);
  const main = await readAnswers(files.responses, list, ...(files.times ? [] : [ownTimes]));
  const initial =
    files.initial && (await readAnswers(files.initial, { ids: main.itemIds, complete: true }));
  // An earlier sitting may have been another form, which the items file need not list.
  const earlier =
    files.earlier &&
    (await readAnswers(files.earlier, { ids: [...list.ids, ...main.itemIds], complete: false }));
  const retaken = itemPositions(earlier?.itemIds ?? [], main.itemIds);
  const items = [...main.items, ...(earlier?.items.filter((_, at) => retaken[at] < 0) ?? [])];
  const itemIds = items.map(({ id }) => id);
  notices.push(...list.check(itemIds, main.file));
  notices.push(...settleScoreRange([main, initial ?? [], earlier ?? []].flat()));

  const studentCount = main.roll.ids.length;
  const own = {
    students: indexes(studentCount),
    items: itemPositions(itemIds, main.itemIds),
    itemCount: main.itemIds.length,
  };
  const first = initial && noted(align(main, main.itemIds, initial));
  const erasures = initial && first && noted(compareAnswers(main, initial, first));
  const { scores } = noted(scoresOf(main));
  const students = files.students && noted(await readStudents(files.students, main, settings));
  const exam: Exam = {
    studentIds: main.roll.ids,
    attributes: mergeAttributes([...main.roll.attributes, ...(students?.attributes ?? [])]),
    items,
    responses: { studentCount, itemCount: items.length, scores: aligned(scores, own, MISSING) },
  };
  if (erasures) {
    const firstScores = aligned(scoresOf(initial).scores, first, MISSING);
    const filled = firstScores.map((score, at) => (erasures.asFinal[at] ? scores[at] : score));
    exam.initialScores = aligned(filled, own, MISSING);
    exam.changed = aligned(erasures.changed, own, 0);
  }
  if (earlier)
    exam.earlierScores = aligned(
      noted(scoresOf(earlier)).scores,
      noted(align(main, itemIds, earlier)),
      MISSING,
    );
  if (files.times) {
    const times = new Times([...TIME_SPELLINGS, 'time', 'value'], settings, studentCount);
    const matrix = noted(
      await readMatrix(files.times, [times], { ids: itemIds, complete: true }, settings),
    );
    exam.seconds = aligned(
      noted(times.finish(matrix)).seconds,
      noted(align(main, itemIds, matrix)),
      NaN,
    );
  } else if (ownTimes.placeOf)
    exam.seconds = aligned(noted(ownTimes.finish(main)).seconds, own, NaN);
  return { exam, notices };
}
