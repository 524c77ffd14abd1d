export interface RosterSchool {
  id: string;
  name: string;
}

/** A class's id means something only within its school. Ids are '' where there is none. */
export interface RosterClass {
  id: string;
  name: string;
  schoolId: string;
}

export interface RosterStudent {
  id: string;
  name: string;
  /** False where the file says that the student has left. */
  active: boolean;
  schoolId: string;
  /** Other facts, such as `grade`. Never a password. */
  attributes: Record<string, string>;
}

/** Dates are yyyy-MM-dd, and absent where the file gives none. */
export interface RosterEnrolment {
  studentId: string;
  schoolId: string;
  classId: string;
  startsOn?: string;
  endsOn?: string;
  /** The file withdraws this enrolment. */
  removed?: boolean;
}

export interface Roster {
  format: 'CSV' | 'OneRoster 1.1' | 'OneRoster 1.2';
  /** A OneRoster delta lists only changes, so a student's absence from it means nothing. */
  changesOnly: boolean;
  schools: RosterSchool[];
  classes: RosterClass[];
  students: RosterStudent[];
  enrolments: RosterEnrolment[];
}
