import { listNames, type Notice } from '../../common';
import { median } from '../../stats';
import { ONLY_ACTION } from '../evidence/usual-pauses';
import type { AssessedLesson, LessonModel } from './assess-lesson';

const QUICK_SECONDS = 5;
const HIGH_ALLOWANCE = 0.2;

const BLIND_SPOTS = [
  {
    code: 'quick-lessons',
    holdsFor: ({ norms }: LessonModel): boolean =>
      median(norms.map((norm) => norm.usualLogSeconds[ONLY_ACTION])) < Math.log(QUICK_SECONDS),
    says: `Even ordinary steps take under ${QUICK_SECONDS} s, so haste hardly shows and much gaming may be missed`,
  },
  {
    code: 'widely-rushed-lessons',
    holdsFor: ({ rushAllowance }: LessonModel): boolean => rushAllowance >= HIGH_ALLOWANCE,
    says: 'Most students rush many steps, so few stand out. Look at the lesson itself, by skill and problem',
  },
];

/** Names the lessons in which having few flags does not show that there is little gaming. */
export function blindSpotNotices(lessons: readonly AssessedLesson[]): Notice[] {
  const scored = lessons.filter(({ students }) => students.some(({ status }) => status === 'ok'));
  return BLIND_SPOTS.flatMap(({ code, holdsFor, says }) => {
    const names = scored.flatMap(({ model }) => (holdsFor(model) ? model.lesson : []));
    return names.length > 0 ? { code, message: `${listNames(names)}: ${says}.` } : [];
  });
}
