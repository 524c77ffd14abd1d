import { indexesWhere } from '../common';
import type { StudentAttribute } from '../exam';
import type { Random } from '../stats';
import { numberedIds } from './draws';
import type { ExamSimulationSettings } from './exam-settings';

const CLASS_SIZE = 25;

/** A school and a class for each student. Clustered ones take every other seat of the first classes. */
export function seatStudents(
  hadAdvantage: Uint8Array,
  { schools, clustered }: ExamSimulationSettings,
  random: Random,
): StudentAttribute[] {
  const count = hadAdvantage.length;
  const advantaged = indexesWhere(hadAdvantage, (had) => had === 1);
  const together = new Set(advantaged.slice(0, Math.round(clustered * advantaged.length)));
  const others = random.sample(count, count).filter((student) => !together.has(student));
  const seats = [
    ...[...together].flatMap((student, at) => [student, ...others.slice(at, at + 1)]),
    ...others.slice(together.size),
  ];
  const schoolSize = Math.ceil(count / schools);
  const schoolNames = numberedIds('School ', schools);
  const classNames = numberedIds('Class ', Math.ceil(schoolSize / CLASS_SIZE));
  const [school, room] = [new Array<string>(count), new Array<string>(count)];
  seats.forEach((student, seat) => {
    school[student] = schoolNames[Math.floor(seat / schoolSize)];
    room[student] = classNames[Math.floor((seat % schoolSize) / CLASS_SIZE)];
  });
  return [
    { name: 'school', values: school },
    { name: 'class', values: room },
  ];
}
