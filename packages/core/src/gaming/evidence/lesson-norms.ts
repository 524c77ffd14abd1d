import { RIGHT, type TutorLog } from '../log/tutor-log';
import { hasUsableTimes, workAt, type Work } from '../log/work';
import { DEFAULT_TRACING, fitTracing, NEXT_STUDENT, type Tracing } from './knowledge-tracing';
import { logSeconds, shiftsOf, usualShifts } from './usual-pauses';

/** How all of a lesson's students did on one skill. No label goes into it. */
export interface SkillNorm extends Tracing {
  skill: string;
  meanSeconds: number;
  sdSeconds: number;
  /** By kind of pause. */
  usualLogSeconds: number[];
  /** The share of first attempts that were right. */
  accuracy: number;
}

/** A rarely met step's usual pace leans on the lesson's, as if on this many more actions. */
const LESSON_WEIGHT = 5;

class SkillTally {
  timed = 0;
  sum = 0;
  squares = 0;
  logs = 0;
  steps = 0;
  right = 0;
  attempts: number[] = [];
  lastRow = -1;
}

/** `traced` also fits knowledge tracing, which only trained detectors need. */
export function lessonNorms(log: TutorLog, rows: readonly number[], traced: boolean): SkillNorm[] {
  const tallies = new Map<string, SkillTally>();
  let [timed, logs] = [0, 0];
  for (const row of rows) {
    const work = workAt(log, row);
    const isTimed = hasUsableTimes(work);
    for (const { skill, actions } of work.steps) {
      let tally = tallies.get(skill);
      if (!tally) tallies.set(skill, (tally = new SkillTally()));
      const right = Number(work.outcome[actions[0]] === RIGHT);
      tally.steps++;
      tally.right += right;
      if (traced && tally.lastRow !== row) tally.attempts.push(NEXT_STUDENT);
      if (traced) tally.attempts.push(right);
      tally.lastRow = row;
      for (const at of actions) {
        const seconds = work.seconds[at];
        if (!isTimed || Number.isNaN(seconds)) continue;
        tally.timed++;
        tally.sum += seconds;
        tally.squares += seconds * seconds;
        tally.logs += logSeconds(seconds);
      }
    }
  }
  for (const tally of tallies.values()) [timed, logs] = [timed + tally.timed, logs + tally.logs];
  const lessonPace = logs / Math.max(timed, 1);
  const meanLogOf = (tally = new SkillTally()): number =>
    (tally.logs + LESSON_WEIGHT * lessonPace) / (tally.timed + LESSON_WEIGHT);
  const shifts = usualShifts(
    rows.flatMap((row) => {
      const work = workAt(log, row);
      const means = work.steps.map(({ skill }) => meanLogOf(tallies.get(skill)));
      return hasUsableTimes(work) ? [shiftsOf(work, means)] : [];
    }),
  );
  return Array.from(tallies, ([skill, tally]) => {
    const meanSeconds = tally.sum / Math.max(tally.timed, 1);
    const variance = (tally.squares - tally.sum * meanSeconds) / Math.max(tally.timed - 1, 1);
    return {
      skill,
      meanSeconds,
      sdSeconds: variance > 1e-9 ? Math.sqrt(variance) : 0,
      usualLogSeconds: shifts.map((shift) => meanLogOf(tally) + shift),
      accuracy: tally.right / tally.steps,
      ...(traced ? fitTracing(Uint8Array.from(tally.attempts)) : DEFAULT_TRACING),
    };
  });
}

/** Gives a function that finds the norm of each step of some work that went into these norms. */
export function normFinder(norms: readonly SkillNorm[]): (work: Work) => SkillNorm[] {
  const bySkill = new Map(norms.map((norm) => [norm.skill, norm]));
  return (work) =>
    work.steps.map(({ skill }) => {
      const norm = bySkill.get(skill);
      if (!norm) throw new Error('The work was not among that from which the norms were made.');
      return norm;
    });
}
