import * as z from 'zod';
import type { AnalysisDefinition } from '../../analysis';
import { InputError, listNames, progressBetween, tableOf } from '../../common';
import { FEATURE_NAMES } from '../evidence/features';
import { gapNotices } from '../evidence/log-gaps';
import { patternsIn } from '../evidence/patterns';
import type { TutorData } from '../log/observation';
import { sortedRowsByName } from '../log/tutor-log';
import { detectorSchema, type Detector } from '../training/detector';
import { meanOfKnown } from '../training/training-set';
import {
  assessLesson,
  type AssessedLesson,
  type Assessment,
  type LessonModel,
} from './assess-lesson';
import { blindSpotNotices } from './blind-spots';
import { statusNotices } from './result-status';
import { finiteOrNull } from './summary-figure';

export interface GamingModel {
  detector?: Detector;
  lessons: LessonModel[];
}

const detectionSettings = z.object({
  detector: detectorSchema
    .optional()
    .describe('A trained detector. Without one, the expert patterns and the pace rule are used.'),
});

export const detectionAnalysis: AnalysisDefinition<TutorData, typeof detectionSettings> = {
  kind: 'GAMING',
  title: 'Gaming the system',
  description:
    'Finds students who may be getting through a lesson by guessing or clicking through hints.',
  reads: 'TUTOR_LOG',
  raises: 'GAMING',
  settings: detectionSettings,

  run({ log }, { detector }, progress) {
    if (detector) assertScoresLogs(detector);
    const lessons = sortedRowsByName(log.lessons).map(([, rows], at, { length }) =>
      assessLesson(log, rows, detector, progressBetween(progress, at / length, (at + 1) / length)),
    );
    const rows = lessons.flatMap(({ students }) => students).sort((a, b) => a.row - b.row);
    const table = tableOf(rows.map((row) => resultCells(row, detector)));
    const model: GamingModel = { detector, lessons: lessons.map((each) => each.model) };
    return {
      results: {
        table,
        ranking: Float64Array.from(rows, ({ rate, strength }) => rate + (strength ? 1 : 0)),
      },
      tables: {
        lessons: tableOf(lessons.map(lessonCells)),
        skills: tableOf(lessons.flatMap(({ skills }) => skills.rows())),
        problems: tableOf(lessons.flatMap(({ problems }) => problems.rows())),
      },
      summary: {
        detector: detector?.method ?? 'expert patterns and pace',
        students: new Set(log.studentIds).size,
        lessons: lessons.length,
        actions: log.actions.time.length,
        meanGamingRate: finiteOrNull(meanOfKnown(rows.map(({ rate }) => rate))),
        flagged: rows.filter(({ strength }) => strength).length,
      },
      model,
      notices: [...statusNotices(rows), ...blindSpotNotices(lessons), ...gapNotices(log)],
    };
  },
};

function assertScoresLogs({ reads, terms }: Detector): void {
  const unknown = terms
    .flatMap(({ features }) => features)
    .filter((name) => !FEATURE_NAMES.includes(name));
  if (reads === 'tutor-log' && unknown.length === 0) return;
  const cause =
    reads === 'tutor-log'
      ? `uses features that Earnest does not know (${listNames(unknown)})`
      : 'was trained on a table of your own features';
  throw new InputError(
    `This detector ${cause}, so it cannot score a tutor log. Use one trained on a log.`,
  );
}

function resultCells(
  row: Assessment,
  detector?: Detector,
): Record<string, string | number | boolean> {
  return {
    status: row.status,
    actions: row.actions,
    gaming_rate: row.rate,
    flagged: row.strength !== undefined,
    strength: row.strength ?? '',
    long_steps: row.longSteps,
    rushed_steps: row.rushedSteps,
    pattern_clips: row.clips,
    ...(detector ? {} : { p_value: row.pValue ?? NaN }),
    patterns: patternsIn(row.patternBits)
      .map(({ name }) => name)
      .join(' '),
  };
}

function lessonCells({ model, students }: AssessedLesson): Record<string, string | number> {
  const scored = students.filter(({ status }) => status === 'ok');
  const actions = scored.reduce((sum, each) => sum + each.actions, 0);
  return {
    lesson: model.lesson,
    students: students.length,
    scored: scored.length,
    flagged: scored.filter(({ strength }) => strength).length,
    actions,
    gaming_rate: scored.reduce((sum, each) => sum + each.rate * each.actions, 0) / actions,
  };
}
