import type { Population } from '../calibration';
import type { GroupEvidence } from '../cohort';
import type { Column, Json, Notice, Progress, Table } from '../common';
import type { HonestDifference, ScoreDifferences, SetPair } from '../differencing';
import type { HonestChanges } from '../erasures';
import type { Exam } from '../exam';
import type { Item, ItemModel } from '../irt';
import type { TimeModel } from './time-evidence';
import type { DifferencingSettings, FlaggingSettings, flaggingSettings } from './settings';

/** What a run fitted, as plain JSON. Each list has one entry per item of the exam. */
export interface DifferencingModel extends Baseline {
  use: 'PREKNOWLEDGE' | 'ERASURE' | 'GAIN';
  itemIds: string[];
  compromised: boolean[];
  items: (Item | null)[];
  prevalence: number;
}

/** How honest students behave, as fitted to a cohort. */
interface Baseline {
  honest?: HonestDifference;
  changes?: HonestChanges;
  times?: TimeModel;
}

export type UseSettings = FlaggingSettings & Partial<DifferencingSettings>;

export interface Comparison {
  exam: Exam;
  pair: SetPair;
  found: ScoreDifferences;
  settings: UseSettings;
}

/** The evidence that flags rest on. */
export interface Weighing extends Omit<GroupEvidence, 'flagged'> {
  /** ln B for each student: an advantage against honest behaviour. NaN where there is none to weigh. */
  logFactors: Float64Array;
  statuses: string[];
  baseline: Baseline;
  columns: Column[];
  /** The columns that can order the students, by name. The last one does. */
  rankings: Record<string, Float64Array>;
  summary: Record<string, Json>;
  tables: Record<string, Table>;
  notices: Notice[];
}

/** One of the paper's three uses: what the two sets are, and what honest students do on them. */
export interface ExamUse {
  kind: DifferencingModel['use'];
  settings: typeof flaggingSettings;
  fit(
    exam: Exam,
    model: ItemModel,
    progress: Progress,
  ): { items: (Item | null)[]; population: Population; pair: SetPair; notices: Notice[] };
  /** The two sets, for items that are already fitted. */
  pair(exam: Exam, items: readonly (Item | null)[]): SetPair;
  /** Fits the baseline too, unless a stored one is given. */
  weigh(comparison: Comparison, progress: Progress, stored?: Baseline): Weighing;
}
