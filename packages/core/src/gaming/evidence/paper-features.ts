import { BUG, HELP, isError, MENU, POINT, RIGHT, TYPED_NUMBER, TYPED_TEXT } from '../log/tutor-log';
import type { Work } from '../log/work';
import { knownAfter } from './knowledge-tracing';
import type { SkillNorm } from './lesson-norms';

/** Earnest's definitions of the 26 features, after Baker, Corbett and Koedinger (2004). */
export const PAPER_FEATURES = {
  right: 'The action was right',
  bug: 'The answer was a known misconception',
  help: 'The action was a help request',
  menu: 'The answer was chosen from a menu',
  typed_text: 'The answer was typed text',
  typed_number: 'The answer was a typed number',
  point: 'The answer was a plotted point',
  known: 'Probability that the skill was known before this step',
  known_first: 'That probability on the first action on a step, otherwise −1',
  first: 'The first attempt or help request on this step',
  seconds: 'Seconds taken',
  seconds_sd: "Seconds taken, in standard deviations from all students' mean on this skill",
  seconds_sd_last3: 'The sum of those deviations over the last 3 actions',
  seconds_sd_last5: 'The sum of those deviations over the last 5 actions',
  not_right: 'The action was an error or a help request',
  errors_on_skill: "This student's errors on this skill so far",
  help_share: 'Share of earlier steps on this skill with a help request',
  error_share: 'Share of earlier steps on this skill with an error',
  seconds_per_step: 'Mean seconds spent on earlier steps on this skill',
  same_step_last3: 'How many of the last 3 actions were on this step',
  same_step_last5: 'How many of the last 5 actions were on this step',
  help_last8: 'Help requests in the last 8 actions',
  errors_last5: 'Errors in the last 5 actions',
  many_errors: 'Three or more errors on this step so far',
  known_beforehand: 'Most students knew the skill beforehand',
  not_learned: 'Most students did not learn the skill',
};

const MANY_ERRORS = 3;
/** With less than this chance of learning per step, most students have not learned after ten. */
const SLOW_LEARNING = 1 - 0.5 ** (1 / 10);

export type Features<Names> = Record<keyof Names, Float32Array>;

export function emptyFeatures<Names extends object>(names: Names, length: number): Features<Names> {
  const keys = Object.keys(names);
  const values = new Float32Array(keys.length * length);
  return Object.fromEntries(
    keys.map((name, k) => [name, values.subarray(k * length, (k + 1) * length)]),
  ) as Features<Names>;
}

/** One student's record on a skill so far. */
class History {
  steps = 0;
  helped = 0;
  erred = 0;
  seconds = 0;
  errors = 0;
  constructor(public known: number) {}
}

/** `norms` has one entry per step. "The last n actions" include the action itself. */
export function paperFeatures(work: Work, norms: SkillNorm[]): Features<typeof PAPER_FEATURES> {
  const x = emptyFeatures(PAPER_FEATURES, work.length);
  const histories = new Map<SkillNorm, History>();
  const stepErrors = new Int32Array(work.steps.length);
  const stepHelps = new Int32Array(work.steps.length);
  for (let at = 0; at < work.length; at++) {
    const step = work.stepOf[at];
    const norm = norms[step];
    const outcome = work.outcome[at];
    const [first] = work.steps[step].actions;
    let history = histories.get(norm);
    if (!history) histories.set(norm, (history = new History(norm.known)));

    x.right[at] = Number(outcome === RIGHT);
    x.not_right[at] = Number(outcome !== RIGHT);
    x.bug[at] = Number(outcome === BUG);
    x.help[at] = Number(outcome === HELP);
    x.menu[at] = Number(work.widget[at] === MENU);
    x.typed_text[at] = Number(work.widget[at] === TYPED_TEXT);
    x.typed_number[at] = Number(work.widget[at] === TYPED_NUMBER);
    x.point[at] = Number(work.widget[at] === POINT);
    x.known_beforehand[at] = Number(norm.known > 0.5);
    x.not_learned[at] = Number(norm.known <= 0.5 && norm.learn < SLOW_LEARNING);

    const earlier = Math.max(history.steps, 1);
    const isFirst = at === first;
    x.first[at] = Number(isFirst);
    x.known[at] = isFirst ? history.known : x.known[first];
    x.known_first[at] = isFirst ? history.known : -1;
    x.help_share[at] = isFirst ? history.helped / earlier : x.help_share[first];
    x.error_share[at] = isFirst ? history.erred / earlier : x.error_share[first];
    x.seconds_per_step[at] = isFirst ? history.seconds / earlier : x.seconds_per_step[first];
    if (isFirst) {
      history.steps++;
      history.known = knownAfter(history.known, outcome === RIGHT, norm);
    }

    const seconds = Number.isNaN(work.seconds[at]) ? norm.meanSeconds : work.seconds[at];
    history.seconds += seconds;
    x.seconds[at] = seconds;
    x.seconds_sd[at] = norm.sdSeconds > 0 ? (seconds - norm.meanSeconds) / norm.sdSeconds : 0;

    if (outcome === HELP && stepHelps[step]++ === 0) history.helped++;
    if (isError(outcome)) {
      history.errors++;
      if (stepErrors[step]++ === 0) history.erred++;
    }
    x.errors_on_skill[at] = history.errors;
    x.many_errors[at] = Number(stepErrors[step] >= MANY_ERRORS);

    for (let back = 0; back < 8 && back <= at; back++) {
      const past = at - back;
      x.help_last8[at] += x.help[past];
      if (back >= 5) continue;
      x.errors_last5[at] += x.not_right[past] - x.help[past];
      x.seconds_sd_last5[at] += x.seconds_sd[past];
      x.same_step_last5[at] += Number(work.stepOf[past] === step);
      if (back >= 3) continue;
      x.seconds_sd_last3[at] = x.seconds_sd_last5[at];
      x.same_step_last3[at] = x.same_step_last5[at];
    }
  }
  return x;
}
