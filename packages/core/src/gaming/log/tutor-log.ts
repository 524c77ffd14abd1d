export const OUTCOMES = ['right', 'wrong', 'bug', 'help'] as const;
export const [RIGHT, WRONG, BUG, HELP] = OUTCOMES.keys();

export const WIDGETS = ['unknown', 'menu', 'text', 'number', 'point'] as const;
export const [UNKNOWN_WIDGET, MENU, TYPED_TEXT, TYPED_NUMBER, POINT] = WIDGETS.keys();

/** Whether a help request showed the last hint, which gives the answer away. */
export const [UNKNOWN_HINT, EARLIER_HINT, LAST_HINT] = [0, 1, 2];

/** Widest first, so that packed columns stay aligned. */
export const ACTION_COLUMNS = {
  /** Milliseconds since 1970. A time without a zone is kept as if it were UTC. */
  time: Float64Array,
  /** The pause before the action. NaN when unknown. */
  seconds: Float32Array,
  problem: Int32Array,
  step: Int32Array,
  skill: Int32Array,
  answer: Int32Array,
  /** Tells one showing of a problem from the next. */
  view: Uint8Array,
  outcome: Uint8Array,
  widget: Uint8Array,
  hint: Uint8Array,
};

export type ActionColumn = keyof typeof ACTION_COLUMNS;
export const COLUMN_NAMES = Object.keys(ACTION_COLUMNS) as ActionColumn[];
/** These columns hold positions in the log's `texts`. */
export const TEXT_COLUMNS = ['problem', 'step', 'skill', 'answer'] as const;

export type Actions = { [Name in ActionColumn]: InstanceType<(typeof ACTION_COLUMNS)[Name]> };

/** A row is one student's work on one lesson. Rows are sorted by student, then lesson. */
export interface TutorLog {
  studentIds: string[];
  lessons: string[];
  /** Row r has the actions from `starts[r]` up to `starts[r + 1]`, in order of time. */
  starts: Int32Array;
  actions: Actions;
  /** Position 0 is the empty text. */
  texts: string[];
}

export function actionsFrom(column: (name: ActionColumn) => Actions[ActionColumn]): Actions {
  return Object.fromEntries(COLUMN_NAMES.map((name) => [name, column(name)])) as Actions;
}

/** One row's actions, as views of the log's columns. */
export function actionsAt({ actions, starts }: TutorLog, row: number): Actions {
  return actionsFrom((name) => actions[name].subarray(starts[row], starts[row + 1]));
}

/** The positions of each distinct name, in order of first appearance. */
export function rowsByName(names: readonly string[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  names.forEach((name, row) => groups.get(name)?.push(row) ?? groups.set(name, [row]));
  return groups;
}

export function sortedRowsByName(names: readonly string[]): [string, number[]][] {
  return [...rowsByName(names)].sort(([a], [b]) => compareTexts(a, b));
}

export function isError(outcome: number): boolean {
  return outcome === WRONG || outcome === BUG;
}

export function compareTexts(left: string, right: string): number {
  return left < right ? -1 : Number(left > right);
}
