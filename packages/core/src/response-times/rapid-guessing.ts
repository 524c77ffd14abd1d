import { MISSING } from '../irt';
import type { TimeParameters } from './lognormal';

/** An answer is rapid if it took under a third of the time usual for the item and the student. */
const RAPID = Math.log(3);
const SHORTEST_RUN = 4;
/** Generous, since a hurried guess is not always blind. */
const CHANCE = 1 / 3;

/**
 * The positions in one student's runs of rapid, mostly wrong answers, as when time runs out.
 * Items are taken to have been shown in the order of the columns.
 */
export function rapidGuesses(
  logTimes: Float32Array,
  scores: Uint8Array,
  items: readonly (TimeParameters | null)[],
): number[] {
  const saved = (at: number): number => (items[at]?.beta ?? NaN) - logTimes[at];
  const runs: number[][] = [];
  let run: number[] = [];
  let [otherSaved, others] = [0, 0];
  for (let at = 0; at < items.length; at++) {
    const gain = saved(at);
    if (Number.isNaN(gain) || scores[at] === MISSING) continue;
    if (gain > RAPID) {
      if (run.push(at) === SHORTEST_RUN) runs.push(run);
      continue;
    }
    if (run.length > 0) run = [];
    otherSaved += gain;
    others++;
  }
  const share = (members: number[], value: (at: number) => number): number =>
    members.reduce((sum, at) => sum + value(at), 0) / members.length;
  return runs
    .filter((members) => share(members, saved) - otherSaved / others > RAPID)
    .filter((members) => share(members, (at) => Number(scores[at] > 0)) < bestLuck(members.length))
    .flat();
}

/** The share right that guessing does not reach: three standard errors above chance, or all. */
function bestLuck(answers: number): number {
  return Math.min(1, CHANCE + 3 * Math.sqrt((CHANCE * (1 - CHANCE)) / answers));
}
