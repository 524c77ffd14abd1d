import { Random } from '../../stats';
import { sortedRowsByName } from '../log/tutor-log';
import type { Case } from './training-set';

/** Each case's fold. A student's cases share one, and students who gamed are spread evenly. */
export function studentFolds(cases: readonly Case[], folds: number): Int32Array {
  const random = new Random(1);
  const students = sortedRowsByName(cases.map(({ studentId }) => studentId))
    .map(([, members]) => ({
      members,
      place: Number(members.some((at) => cases[at].target > 0)) + random.uniform(),
    }))
    .sort((a, b) => a.place - b.place);
  const foldOf = new Int32Array(cases.length);
  students.forEach(({ members }, rank) => members.forEach((at) => (foldOf[at] = rank % folds)));
  return foldOf;
}
