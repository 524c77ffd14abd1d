import * as z from 'zod';
import type { AnalysisDefinition } from '../../analysis';
import {
  booleanColumn,
  countOf,
  InputError,
  listNames,
  numberColumn,
  tableOf,
  textColumn,
  type Notice,
} from '../../common';
import { mean } from '../../stats';
import { FEATURE_NAMES } from '../evidence/features';
import { lessonNorms, normFinder, type SkillNorm } from '../evidence/lesson-norms';
import { gapNotices } from '../evidence/log-gaps';
import { patternsIn } from '../evidence/patterns';
import type { TutorData } from '../log/observation';
import { actionsAt, compareTexts, rowsByName, type TutorLog } from '../log/tutor-log';
import { hasUsableTimes, workAt } from '../log/work';
import { detectorSchema, type Detector } from '../training/detector';
import { LessonParts } from './lesson-parts';
import { detectorVerdict, ruleVerdict, rushAllowance, scoreWork, type Counts } from './score-work';
import { finiteOrNull } from './summary-figure';

export interface LessonModel {
  lesson: string;
  rushAllowance: number;
  norms: SkillNorm[];
}

export interface GamingModel {
  detector?: Detector;
  lessons: LessonModel[];
}

export const detectionSettings = z.object({
  detector: detectorSchema
    .optional()
    .describe('A trained detector. Without one, the expert patterns and the pace rule are used.'),
});

const FEWEST_ACTIONS = 20;
const FEWEST_STUDENTS = 5;
const NO_RESULT = {
  'no usable times': 'Export the log with durations, or with times to the second.',
  'too few actions': `A result needs ${FEWEST_ACTIONS} actions.`,
  'too few students in the lesson': `Pace is judged against a lesson's usual pace, which needs ${FEWEST_STUDENTS} students.`,
};

interface Row extends Counts {
  status: 'ok' | keyof typeof NO_RESULT;
  rate: number;
  patternBits: number;
  pValue: number;
  strength?: string;
}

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
    const rows = statuses(log).map((status): Row => ({
      status,
      rate: NaN,
      longSteps: NaN,
      rushedSteps: NaN,
      clips: NaN,
      pValue: NaN,
      patternBits: 0,
    }));
    const sizeOf = (row: number): number => log.starts[row + 1] - log.starts[row];
    let done = 0;
    const byLesson = [...rowsByName(log.lessons)].sort(([a], [b]) => compareTexts(a, b));
    const lessons = byLesson.map(([lesson, members]) => {
      const norms = lessonNorms(log, members, detector !== undefined);
      const normsOf = normFinder(norms);
      const parts = [new LessonParts(lesson, 'skill'), new LessonParts(lesson, 'problem')];
      const scored = members.filter((row) => rows[row].status === 'ok');
      for (const row of scored) {
        if (done++ % 256 === 0) progress(done / rows.length, 'Reading each student’s actions');
        const work = workAt(log, row);
        const { gaming, pace, patterns } = scoreWork(work, normsOf(work), detector);
        const patternBits = patterns.bits.reduce((all, bits) => all | bits, 0);
        const { longSteps, rushedSteps } = pace;
        Object.assign(rows[row], {
          rate: mean(gaming),
          longSteps,
          rushedSteps,
          clips: patterns.clips,
          patternBits,
        });
        for (const part of parts) part.add(work, gaming);
      }
      const allowance = rushAllowance(scored.map((row) => rows[row]));
      for (const row of scored) {
        if (detector) rows[row].strength = detectorVerdict(rows[row], detector);
        else Object.assign(rows[row], ruleVerdict(rows[row], allowance));
      }
      const total = (value: (row: number) => number): number =>
        scored.reduce((sum, row) => sum + value(row), 0);
      const totals = {
        lesson,
        students: members.length,
        scored: scored.length,
        flagged: total((row) => Number(!!rows[row].strength)),
        actions: total(sizeOf),
        gaming_rate: total((row) => rows[row].rate * sizeOf(row)) / total(sizeOf),
      };
      return {
        model: { lesson, rushAllowance: allowance, norms },
        totals,
        parts: parts.map((part) => part.rows()),
      };
    });
    const numbers = (value: (row: Row, at: number) => number): Float64Array =>
      Float64Array.from(rows, value);
    const table = [
      textColumn(
        'status',
        rows.map((row) => row.status),
      ),
      numberColumn(
        'actions',
        numbers((_, row) => sizeOf(row)),
      ),
      numberColumn(
        'gaming_rate',
        numbers((row) => row.rate),
      ),
      booleanColumn(
        'flagged',
        Uint8Array.from(rows, (row) => Number(!!row.strength)),
      ),
      textColumn(
        'strength',
        rows.map((row) => row.strength ?? ''),
      ),
      numberColumn(
        'long_steps',
        numbers((row) => row.longSteps),
      ),
      numberColumn(
        'rushed_steps',
        numbers((row) => row.rushedSteps),
      ),
      numberColumn(
        'pattern_clips',
        numbers((row) => row.clips),
      ),
      ...(detector
        ? []
        : [
            numberColumn(
              'p_value',
              numbers((row) => row.pValue),
            ),
          ]),
      textColumn(
        'patterns',
        rows.map((row) =>
          patternsIn(row.patternBits)
            .map(({ name }) => name)
            .join(' '),
        ),
      ),
    ];
    const model: GamingModel = { detector, lessons: lessons.map((each) => each.model) };
    return {
      results: { table, ranking: numbers((row) => row.rate) },
      tables: {
        lessons: tableOf(lessons.map(({ totals }) => totals)),
        skills: tableOf(lessons.flatMap(({ parts }) => parts[0])),
        problems: tableOf(lessons.flatMap(({ parts }) => parts[1])),
      },
      summary: {
        detector: detector?.method ?? 'expert patterns and pace',
        students: new Set(log.studentIds).size,
        lessons: lessons.length,
        actions: log.actions.time.length,
        meanGamingRate: finiteOrNull(
          mean(rows.flatMap((row) => (row.status === 'ok' ? row.rate : []))),
        ),
        flagged: rows.filter((row) => row.strength).length,
      },
      model,
      notices: [...statusNotices(rows), ...gapNotices(log)],
    };
  },
};

export function assertScoresLogs({ reads, terms }: Detector): void {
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

function statuses(log: TutorLog): Row['status'][] {
  const found = log.lessons.map((_, row): Row['status'] => {
    const actions = actionsAt(log, row);
    if (actions.time.length < FEWEST_ACTIONS) return 'too few actions';
    return hasUsableTimes(actions) ? 'ok' : 'no usable times';
  });
  for (const members of rowsByName(log.lessons).values()) {
    const usable = members.filter((row) => found[row] === 'ok');
    if (usable.length < FEWEST_STUDENTS)
      for (const row of usable) found[row] = 'too few students in the lesson';
  }
  return found;
}

function statusNotices(rows: readonly Row[]): Notice[] {
  return Object.entries(NO_RESULT).flatMap(([status, remedy]) => {
    const count = rows.filter((row) => row.status === status).length;
    const message = `No result for ${countOf(count, 'student-lesson')}: ${status}. ${remedy}`;
    return count > 0 ? { code: status.replaceAll(' ', '-'), message } : [];
  });
}
