import type { TutorLog } from './tutor-log';

export const CATEGORIES = ['NON-GAMING', 'GAMED-HURT', 'GAMED-NOT-HURT'] as const;
export type Category = (typeof CATEGORIES)[number];

/** What observers saw of one student in one lesson. */
export interface Observation {
  studentId: string;
  /** Empty if the observation holds for all of the student's work. */
  lesson: string;
  /** The share of the observations in which the student was gaming. */
  frequency: number;
  category?: Category;
  /** Shares of the full score. */
  pretest?: number;
  posttest?: number;
}

/** The input of every analysis of tutor logs. */
export interface TutorData {
  log: TutorLog;
  observations?: Observation[];
}

/** A researcher's own features. A row is an action or a clip; a group is a student's lesson. */
export interface FeatureTable {
  studentIds: string[];
  lessons: string[];
  /** Group g has the rows from `starts[g]` up to `starts[g + 1]`. */
  starts: Int32Array;
  names: string[];
  columns: Float32Array[];
  /** 1 for a row coded as gaming, 0 for one coded as not gaming, NaN for one not coded. */
  labels?: Float32Array;
  observations?: Observation[];
}
