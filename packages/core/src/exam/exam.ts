import type { Item, ItemModel, Responses } from '../irt';

export interface ExamItem {
  id: string;
  compromised: boolean;
  /** The model to calibrate with, where the items file names one. */
  model?: ItemModel;
  /** Supplied parameters, used as given. */
  parameters?: Item;
  /** The items file's other columns, such as `key`, by their headers. */
  attributes: Record<string, string>;
}

/** A fact about each student, such as `school`. Empty where it is not known. */
export interface StudentAttribute {
  name: string;
  values: string[];
}

/** One sitting of one test, however it was read. Every matrix is students × items, in this order. */
export interface Exam {
  studentIds: string[];
  /** `name`, `school` and `class` go by these names, however the file spelled them. */
  attributes: StudentAttribute[];
  items: ExamItem[];
  responses: Responses;
  /** Response times; NaN where unknown or zero. */
  seconds?: Float32Array;
  /** For erasures: the scores of the first answers. */
  initialScores?: Uint8Array;
  /** For erasures: 1 where the final answer is not the first, even if both are wrong. */
  changed?: Uint8Array;
  /** For gains: scores at the earlier sitting. `items` holds the items of both sittings. */
  earlierScores?: Uint8Array;
}

/** The optional matrices of an exam, with the array type of each. */
export const EXAM_LAYERS = {
  seconds: Float32Array,
  initialScores: Uint8Array,
  changed: Uint8Array,
  earlierScores: Uint8Array,
} as const;

export type ExamLayer = keyof typeof EXAM_LAYERS;
