import { FileError, isMissing, type Place } from '../sheet';
import { Timestamps } from '../tutor/timestamps';
import type { RosterEnrolment } from './roster';

export type DateOrder = 'day-first' | 'month-first';

/** An enrolment whose dates are still as the file wrote them. */
export interface WrittenEnrolment extends RosterEnrolment {
  place: Place;
}

/** A zone could move the day. */
const TIME_OF_DAY = /[T ]\d\d?:\d\d.*$/;

/** Turns dates into yyyy-MM-dd. Whether 03/04/2025 is in March is settled by the roster's other dates. */
export function withDates(
  written: readonly WrittenEnrolment[],
  order?: DateOrder,
): RosterEnrolment[] {
  const readers = new Map<string, Timestamps>();
  const enrolments = written.map(({ place: { file, row = 0 }, ...enrolment }) => {
    const reader = readers.get(file) ?? new Timestamps({ file }, order);
    readers.set(file, reader);
    const [startsOn, endsOn] = [enrolment.startsOn, enrolment.endsOn].map((cell = '') =>
      isMissing(cell)
        ? undefined
        : new Date(reader.read(cell.replace(TIME_OF_DAY, ''), row)).toISOString().slice(0, 10),
    );
    return { ...enrolment, startsOn, endsOn };
  });
  if ([...readers.values()].some((reader) => reader.needsRereading()))
    return withDates(written, 'day-first');
  const backwards = enrolments.findIndex(
    ({ startsOn, endsOn }) => startsOn && endsOn && endsOn < startsOn,
  );
  if (backwards < 0) return enrolments;
  throw new FileError(
    written[backwards].place,
    'the enrolment ends before it starts. Correct its dates.',
  );
}
