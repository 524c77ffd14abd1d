import { listNames, type Notice } from '@earnest/core/common';
import {
  FileError,
  findColumn,
  normaliseHeader,
  refuseWithoutColumn,
  STUDENT_ID_SPELLINGS,
  type Place,
} from '../sheet';
import type { TutorReadingSettings } from './settings';

/** DataShop's name, then ASSISTments', then the plain format's. */
const SPELLINGS = {
  student: ['Anon Student Id', 'ITEST_id', ...STUDENT_ID_SPELLINGS],
  time: ['Time', 'startTime', 'timestamp', 'date_time'],
  seconds: ['Duration (sec)', 'timeTaken', 'seconds', 'duration'],
  problem: ['Problem Name', 'problemId', 'problem'],
  view: ['Problem View'],
  step: ['Step Name', 'step'],
  selection: ['Selection'],
  outcome: ['Outcome'],
  correct: ['correct'],
  isHint: ['hint'],
  isLastHint: ['bottomHint', 'last_hint'],
  responseType: ['Student Response Type'],
  responseSubtype: ['Student Response Subtype'],
  answer: ['Input', 'answer'],
  widget: ['widget', 'Action'],
  hintLevel: ['Help Level', 'hint_level'],
  hintLevels: ['Total Num Hints', 'Total # Hints', 'hint_levels'],
  serial: ['Attempt At Step', 'Transaction Id', 'actionId', 'action_num', 'attempt'],
  school: ['School', 'school_id'],
  class: ['Class', 'class_id'],
};

/** −1 for a column that the log lacks. A lesson or a skill can stand in several columns. */
export type LogColumns = Record<keyof typeof SPELLINGS, number> & {
  lesson: number[];
  skill: number[];
};

const LESSON_LEVELS = ['lesson', 'unit', 'workspace', 'section', 'module'];
const TRIVIAL_MODELS = ['singlekc', 'uniquestep'];
const STEP_SUMMARY = ['Correct First Attempt', 'First Attempt', 'Step Duration (sec)'];
const PROBLEM_SUMMARY = ['ms_first_response', 'first_action', 'overlap_time'];

export function logColumns(
  header: string[],
  sample: string[][],
  settings: TutorReadingSettings,
  place: Place,
  notices: Notice[],
): LogColumns {
  const found = Object.fromEntries(
    Object.entries(SPELLINGS).map(([role, spellings]) => [role, findColumn(header, spellings)]),
  ) as Record<keyof typeof SPELLINGS, number>;
  if (found.outcome < 0) refuseSummaries(header, place);
  const choose = (
    prefix: string,
    asked: string | undefined,
    prefer: (names: string[]) => string | undefined,
  ): number[] => {
    const groups = groupsOf(header, prefix);
    const names = [...groups.keys()];
    const isFilled = (name: string): boolean =>
      sample.some((cells) => groups.get(name)?.some((at) => cells[at].trim()));
    const chosen = asked
      ? names.find((name) => normaliseHeader(name) === normaliseHeader(asked))
      : (prefer(names.filter(isFilled)) ?? prefer(names));
    if (asked && !chosen) {
      throw new FileError(
        place,
        `there is no "${prefix} (${asked})" column. Choose from: ${listNames(names) || 'none'}.`,
      );
    }
    if (chosen && names.length > 1) {
      const role = prefix === 'KC' ? 'Skills' : 'Lessons';
      const others = listNames(names.filter((name) => name !== chosen));
      notices.push({
        code: 'chosen-column',
        message: `${role} are from "${prefix} (${chosen})". Not used: ${others}.`,
      });
    }
    return groups.get(chosen ?? '') ?? [];
  };
  const among = (names: string[], wanted: string[]): string | undefined =>
    names[findColumn(names, wanted)];
  const orPlain = (columns: number[], ...spellings: string[]): number[] =>
    columns.length > 0 ? columns : [findColumn(header, spellings)].filter((at) => at >= 0);
  const levels = choose(
    'Level',
    settings.lessonLevel,
    (names) => among(names, LESSON_LEVELS) ?? names[0],
  );
  const models = choose(
    'KC',
    settings.skillModel,
    (names) =>
      among(names, ['default']) ??
      names.find((name) => !TRIVIAL_MODELS.includes(normaliseHeader(name))),
  );
  const columns = {
    ...found,
    lesson: orPlain(levels, 'lesson', 'lesson_id', 'lesson_name', 'assignmentId', 'unit'),
    skill: orPlain(models, 'skill', 'skill_name', 'kc'),
  };
  const required = {
    student_id: columns.student,
    problem: columns.problem,
    outcome: Math.max(columns.outcome, columns.correct),
    time: columns.time,
    lesson: columns.lesson[0] ?? -1,
  };
  for (const [name, at] of Object.entries(required))
    if (at < 0) refuseWithoutColumn(header, name, 'log', place);
  return columns;
}

/** The columns headed `Level (x)` or `KC (x)`, by x. */
function groupsOf(header: string[], prefix: string): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  const form = new RegExp(`^${prefix}[ _.]*[(.]\\s*(.+?)\\s*[).](?:\\.\\d+)?$`, 'i');
  header.forEach((title, at) => {
    const name = form.exec(title.normalize('NFKC'))?.[1];
    if (name) groups.set(name, [...(groups.get(name) ?? []), at]);
  });
  return groups;
}

function refuseSummaries(header: string[], { file }: Place): void {
  if (findColumn(header, STEP_SUMMARY) >= 0) {
    throw new FileError(
      { file },
      "this is a student-step file, which has no row for each action. Use DataShop's transaction export.",
    );
  }
  if (findColumn(header, PROBLEM_SUMMARY) >= 0) {
    throw new FileError(
      { file },
      'this is a problem-level ASSISTments file, like those of 2009 and 2012, which has no row for each action. Use an action-level export, like that of 2017.',
    );
  }
}
