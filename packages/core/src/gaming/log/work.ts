import { actionsAt, type Actions, type TutorLog } from './tutor-log';

/** One step of one showing of a problem. */
interface Step {
  /** What makes it the same step in other problems: its skill, or else its name. */
  skill: string;
  /** The positions of the actions on it, which need not be adjacent. */
  actions: number[];
}

/** One student's work on one lesson, divided into steps. */
export interface Work extends Actions {
  length: number;
  texts: readonly string[];
  steps: Step[];
  stepOf: Int32Array;
}

export function workAt(log: TutorLog, row: number): Work {
  const actions = actionsAt(log, row);
  const { problem, view, step, skill } = actions;
  const { length } = problem;
  const steps: Step[] = [];
  const stepOf = new Int32Array(length);
  const latest = new Map<number, number>();
  let firstOfProblem = 0;
  for (let at = 0; at < length; at++) {
    if (problem[at] !== problem[at - 1] || view[at] !== view[at - 1]) firstOfProblem = steps.length;
    let index = latest.get(step[at]) ?? -1;
    if (index < firstOfProblem) {
      index = steps.push({ skill: log.texts[skill[at]], actions: [at] }) - 1;
      latest.set(step[at], index);
    } else {
      steps[index].actions.push(at);
      steps[index].skill ||= log.texts[skill[at]];
    }
    stepOf[at] = index;
  }
  for (const each of steps) each.skill ||= log.texts[step[each.actions[0]]];
  return { ...actions, length, texts: log.texts, steps, stepOf };
}

/** Pauses tell something only if most are known and the clock is fine enough to register them. */
export function hasUsableTimes({ seconds }: Actions): boolean {
  let timed = 0;
  for (let at = 0; at < seconds.length; at++) if (seconds[at] > 0) timed++;
  return timed >= seconds.length / 2;
}
