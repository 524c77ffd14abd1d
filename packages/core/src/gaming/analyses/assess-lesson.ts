import type { Strength } from '../../analysis';
import type { Progress } from '../../common';
import { mean } from '../../stats';
import { lessonNorms, normFinder, type SkillNorm } from '../evidence/lesson-norms';
import type { TutorLog } from '../log/tutor-log';
import { workAt } from '../log/work';
import type { Detector } from '../training/detector';
import { LessonParts } from './lesson-parts';
import { statusesOf, type Status } from './result-status';
import { detectorVerdict, ruleVerdict, rushAllowance, scoreWork, type Counts } from './score-work';

export interface LessonModel {
  lesson: string;
  rushAllowance: number;
  norms: SkillNorm[];
}

/** One row of the log. Its figures are NaN unless the status is `ok`. */
export interface Assessment extends Counts {
  row: number;
  status: Status;
  actions: number;
  rate: number;
  patternBits: number;
  pValue?: number;
  strength?: Strength;
}

export interface AssessedLesson {
  model: LessonModel;
  students: Assessment[];
  skills: LessonParts;
  problems: LessonParts;
}

const UNSCORED = { rate: NaN, longSteps: NaN, rushedSteps: NaN, clips: NaN, patternBits: 0 };

/** A lesson's results depend on its own rows alone. */
export function assessLesson(
  log: TutorLog,
  rows: readonly number[],
  detector: Detector | undefined,
  progress: Progress,
): AssessedLesson {
  const lesson = log.lessons[rows[0]];
  const norms = lessonNorms(log, rows, detector !== undefined);
  const normsOf = normFinder(norms);
  const [skills, problems] = [new LessonParts(lesson, 'skill'), new LessonParts(lesson, 'problem')];
  const students = statusesOf(log, rows).map((status, at): Assessment => {
    const row = rows[at];
    const known = { row, status, actions: log.starts[row + 1] - log.starts[row] };
    if (status !== 'ok') return { ...known, ...UNSCORED };
    if (at % 256 === 0) progress(at / rows.length, 'Scoring the actions');
    const work = workAt(log, row);
    const { gaming, pace, patterns } = scoreWork(work, normsOf(work), detector);
    skills.add(work, gaming);
    problems.add(work, gaming);
    return {
      ...known,
      rate: mean(gaming),
      longSteps: pace.longSteps,
      rushedSteps: pace.rushedSteps,
      clips: patterns.clips,
      patternBits: patterns.bits.reduce((all, bits) => all | bits, 0),
    };
  });
  const scored = students.filter(({ status }) => status === 'ok');
  const allowance = rushAllowance(scored);
  for (const each of scored) {
    Object.assign(
      each,
      detector ? { strength: detectorVerdict(each, detector) } : ruleVerdict(each, allowance),
    );
  }
  return { model: { lesson, rushAllowance: allowance, norms }, students, skills, problems };
}
