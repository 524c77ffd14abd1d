/** Days are yyyy-MM-dd, so they compare as text. */
export interface HeldEnrolment {
  id: number | null;
  studentId: number;
  schoolId: number | null;
  classId: number | null;
  startsOn: string;
  endsOn: string | null;
}

export type ListedEnrolment = Pick<HeldEnrolment, 'studentId' | 'schoolId' | 'classId'> & {
  startsOn?: string;
  endsOn?: string;
  removed?: boolean;
};

/**
 * The enrolments of one student that a roster of the given day adds (with no id) or alters. None is
 * deleted: one that the roster covers but no longer lists ends on that day.
 */
export function enrolmentChanges(
  held: readonly HeldEnrolment[],
  listed: readonly ListedEnrolment[],
  day: string,
  isCovered: (enrolment: HeldEnrolment) => boolean,
): HeldEnrolment[] {
  const all = held.map((enrolment) => ({ ...enrolment }));
  const matched = new Set<HeldEnrolment>();
  const isOpen = ({ endsOn }: HeldEnrolment): boolean => endsOn === null || endsOn > day;
  const end = (enrolment: HeldEnrolment): void => {
    if (isOpen(enrolment)) enrolment.endsOn = enrolment.startsOn > day ? enrolment.startsOn : day;
  };
  for (const { startsOn, endsOn = null, removed, ...where } of listed) {
    const here = all.filter(
      ({ schoolId, classId }) => schoolId === where.schoolId && classId === where.classId,
    );
    const same =
      here.find((other) => (startsOn ? other.startsOn === startsOn : other.endsOn === endsOn)) ??
      here.find(
        (other) => isOpen(other) && !matched.has(other) && (!endsOn || other.startsOn <= endsOn),
      );
    if (removed) {
      if (same) end(same);
      continue;
    }
    const start = startsOn ?? same?.startsOn ?? (endsOn && endsOn < day ? endsOn : day);
    const enrolment = Object.assign(same ?? { id: null, ...where }, { startsOn: start, endsOn });
    if (!same) all.push(enrolment);
    matched.add(enrolment);
  }
  for (const enrolment of all) if (!matched.has(enrolment) && isCovered(enrolment)) end(enrolment);
  return all.filter(
    ({ startsOn, endsOn }, at) => startsOn !== held[at]?.startsOn || endsOn !== held[at].endsOn,
  );
}
