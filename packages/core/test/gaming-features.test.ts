import { DEFAULT_TRACING, fitTracing, NEXT_STUDENT } from '../src/gaming';
import {
  actionFeatures,
  FEATURE_NAMES,
  PAPER_FEATURE_NAMES,
} from '../src/gaming/evidence/features';
import { lessonNorms, normFinder } from '../src/gaming/evidence/lesson-norms';
import { paceOf } from '../src/gaming/evidence/pace';
import { workAt } from '../src/gaming/log/work';
import { logOf } from './support/tutor-script';

const norm = (skill, given) => ({
  skill,
  meanSeconds: 10,
  sdSeconds: 4,
  usualLogSeconds: Array(4).fill(Math.log(10)),
  accuracy: 0.5,
  known: 0.5,
  learn: 0.2,
  guess: 0.25,
  slip: 0.25,
  ...given,
});
const NORMS = [
  norm('a'),
  norm('b', { sdSeconds: 0, known: 0.8, accuracy: 0.75 }),
  norm('c', { known: 0.2, learn: 0.01 }),
];

function featuresOf(script) {
  const work = workAt(logOf(script), 0);
  const columns = actionFeatures(work, normFinder(NORMS)(work));
  return (name) => [...columns[FEATURE_NAMES.indexOf(name)]];
}

const closeTo = (values) => values.map((value) => expect.closeTo(value, 4));

describe("the paper's features", () => {
  const feature = featuresOf(
    'X 14 a 1 number, H 2 a, B 6 a 2 number, C 20 b x text, X 2 a 3 number, C 10 a 4 number | C ? a 5 menu, H 18 c | X 6 a 6 point',
  );
  // Worked by hand. Skill a starts at 0.5. After a wrong first attempt it is 0.25 + 0.75 × 0.2 = 0.4,
  // and after a right one 0.3 / 0.45 = 2/3, which learning raises to 11/15.
  const expected = {
    right: [0, 0, 0, 1, 0, 1, 1, 0, 0],
    bug: [0, 0, 1, 0, 0, 0, 0, 0, 0],
    help: [0, 1, 0, 0, 0, 0, 0, 1, 0],
    menu: [0, 0, 0, 0, 0, 0, 1, 0, 0],
    typed_text: [0, 0, 0, 1, 0, 0, 0, 0, 0],
    typed_number: [1, 0, 1, 0, 1, 1, 0, 0, 0],
    point: [0, 0, 0, 0, 0, 0, 0, 0, 1],
    known: [0.5, 0.5, 0.5, 0.8, 0.5, 0.5, 0.4, 0.2, 11 / 15],
    known_first: [0.5, -1, -1, 0.8, -1, -1, 0.4, 0.2, 11 / 15],
    first: [1, 0, 0, 1, 0, 0, 1, 1, 1],
    seconds: [14, 2, 6, 20, 2, 10, 10, 18, 6],
    seconds_sd: [1, -2, -1, 0, -2, 0, 0, 2, -1],
    seconds_sd_last3: [1, -1, -2, -3, -3, -2, -2, 2, 1],
    seconds_sd_last5: [1, -1, -2, -2, -4, -5, -3, 0, -1],
    not_right: [1, 1, 1, 0, 1, 0, 0, 1, 1],
    errors_on_skill: [1, 1, 2, 0, 3, 3, 3, 0, 4],
    help_share: [0, 0, 0, 0, 0, 0, 1, 0, 0.5],
    error_share: [0, 0, 0, 0, 0, 0, 1, 0, 0.5],
    seconds_per_step: [0, 0, 0, 0, 0, 0, 34, 0, 22],
    same_step_last3: [1, 2, 3, 1, 2, 2, 1, 1, 1],
    same_step_last5: [1, 2, 3, 1, 4, 4, 1, 1, 1],
    help_last8: [0, 1, 1, 1, 1, 1, 1, 2, 2],
    errors_last5: [1, 1, 2, 2, 3, 2, 2, 1, 2],
    many_errors: [0, 0, 0, 0, 1, 1, 0, 0, 0],
    known_beforehand: [0, 0, 0, 1, 0, 0, 0, 0, 0],
    not_learned: [0, 0, 0, 0, 0, 0, 0, 1, 0],
  };

  it('number 26', () => expect(PAPER_FEATURE_NAMES).toEqual(Object.keys(expected)));
  it.each(Object.entries(expected))('%s', (name, values) =>
    expect(feature(name)).toEqual(closeTo(values)),
  );
});

describe('the context features', () => {
  const feature = featuresOf('X 2 a 1, X 2 a 2, C 2 a 3, C 10 b 4 | X 5 a 5, C 5 a 6');
  // Worked by hand. The unrushed first attempts are 0.25 above the norm on b and 0.5 below it on a,
  // so overall is −0.25 / (2 + 3), a is 0.5 + (−0.5 − 0.15) / 4, and b is 0.75 + (0.25 − 0.15) / 4.
  const [a, b] = [0.3375, 0.775];
  it.each(
    Object.entries({
      long_step: [1, 1, 1, 0, 0, 0],
      rushed_step: [1, 1, 1, 0, 0, 0],
      step_haste: [1.5, 1.5, 1.5, 0, Math.LN2, Math.LN2],
      in_pattern: [1, 1, 1, 0, 0, 0],
      quick_guesses: [1, 1, 1, 0, 0, 0],
      rushed_share: Array(6).fill(1 / 4),
      calm_accuracy: Array(6).fill(-0.05),
      calm_skill_accuracy: [a, a, a, b, a, a],
      rushed_accuracy: Array(6).fill((a - (2 * a + b) / 3) / 4),
      skill_accuracy: [0.5, 0.5, 0.5, 0.75, 0.5, 0.5],
    }),
  )('%s', (name, values) => expect(feature(name)).toEqual(closeTo(values)));
});

describe('a rushed step', () => {
  const rushedSteps = (script) => {
    const work = workAt(logOf(script), 0);
    return paceOf(work, normFinder(NORMS)(work), new Uint16Array(work.length).fill(1)).rushedSteps;
  };
  it.each([
    ['is fast for the step and the student', 'C 10 b, X 3 a, X 3 a, C 3 a', 1],
    ["is not a quick student's usual pace", 'C 3 b, X 3 a, X 3 a, C 3 a', 0],
    ["is not a slow student's ordinary step", 'C 60 b, X 5 a, X 5 a, C 10 a', 0],
    ["is not a student's habit on every long step", 'C 10 b, X 5 a, X 5 a, C 5 a', 0],
    ['has three actions', 'C 10 b, X 1 a, C 1 a', 0],
    ['has a median pause of 5 s at most', 'C 10 b, X 0 a, X 6 a, C 6 a', 0],
    ['is never made of unknown pauses', 'C 10 b, X ? a, X ? a, C 1 a', 0],
  ])('%s', (_, script, count) => expect(rushedSteps(script)).toBe(count));
});

it("a skill's norm comes from every student's known pauses", () => {
  const [a] = lessonNorms(logOf('X 2 a, C 4 a, C 8 b', 'C 12 a | C ? a'), [0, 1], false);
  // Worked by hand: the pauses on a are 2, 4 and 12, and the lesson's also include 8.
  expect(a).toMatchObject({
    meanSeconds: 6,
    sdSeconds: expect.closeTo(Math.sqrt(28)),
    accuracy: 2 / 3,
  });
});

it("each kind of pause has its own usual length, which is the middle student's", () => {
  const log = logOf(
    ...['X 20 a, H 2 a, C 4 a', 'X 1 a, H 1 a, C 1 a', 'X 20 a, H 2 a, C 4 a'].map(
      (step) => `C 10 a | ${step}`,
    ),
  );
  expect(lessonNorms(log, [0, 1, 2], false)[0].usualLogSeconds.map(Math.exp)).toEqual(
    closeTo([10, 20, 4, 2]),
  );
});

describe('knowledge tracing', () => {
  const attempts = (text) =>
    [...` ${text}`].map((mark) => (mark === ' ' ? NEXT_STUDENT : Number(mark)));

  it('finds the maximum likelihood', () => {
    const fitted = fitTracing(
      attempts(
        '0001011111 0100111111 1111011111 0000010011 1011111110 0010001111 1111111111 0000000100 0110111011 0001111111 1101111111 0000101111',
      ),
    );
    // SciPy's differential evolution, on a likelihood summed over the moment of learning.
    expect(Object.values(fitted)).toEqual(
      [0.28393, 0.18481, 0.16765, 0.1031].map((value) => expect.closeTo(value, 2)),
    );
  });

  it('keeps guess and slip within 0.3', () => {
    const { guess, slip } = fitTracing(attempts('1010101010 0101010101 1100110010 1110001000'));
    expect(Math.max(guess, slip)).toBe(0.3);
  });

  it.each(['0101', '0000000000 0000000000 0000000000'])('falls back to defaults on %s', (text) =>
    expect(fitTracing(attempts(text))).toBe(DEFAULT_TRACING),
  );
});
