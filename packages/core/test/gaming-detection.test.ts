import fc from 'fast-check';
import { runAnalysis } from '../src/analysis';
import { columnValues } from '../src/common';
import {
  actionsAt,
  detectionAnalysis,
  explainWork,
  mergeLogs,
  packWork,
  simulateTutor,
  trainingAnalysis,
  unpackLog,
} from '../src/gaming';
import { mean } from '../src/stats';
import { logOf } from './support/tutor-script';

const detect = (log, settings) => {
  const output = runAnalysis(detectionAnalysis, { log }, settings);
  return { ...output, column: (name, type) => [...columnValues(output.results.table, name, type)] };
};
const simulated = simulateTutor({ students: 100, lessons: 2, seed: 7 });

describe('without labels', () => {
  it('flags simulated students who gamed', () => {
    const flagged = detect(simulated.log).column('flagged', 'boolean');
    const shares = simulated.truth.map(({ gamingShare }) => gamingShare);
    expect(
      mean(shares.filter((_, row) => flagged[row]).map((share) => Number(share >= 0.05))),
    ).toBeGreaterThan(0.85);
    expect(mean(flagged.filter((_, row) => shares[row] >= 0.2))).toBeGreaterThan(0.5);
  });

  it('flags no struggling or fast student where nobody gamed', () =>
    expect(detect(simulateTutor({ harmful: 0, harmless: 0, seed: 8 }).log).summary.flagged).toBe(
      0,
    ));

  it('flags no honest student where retries and hints are quicker than first tries', () => {
    const { log } = simulateTutor({ harmful: 0, harmless: 0, lessons: 2, seed: 10 });
    const { seconds, step } = log.actions;
    for (let at = 1; at < seconds.length; at++) if (step[at] === step[at - 1]) seconds[at] /= 2;
    expect(detect(log).summary.flagged).toBe(0);
  });

  const lesson = (longStep, times = 6) => Array(times).fill(`C 10 a, ${longStep}`).join('|');
  const calm = lesson('X 10 b 1, X 10 b 2, C 10 b 3');

  it('needs both haste and patterns, and says why a row has no result', () => {
    const { column, notices, tables } = detect(
      logOf(
        lesson('X 1 b 1, X 1 b 2, C 1 b 3'),
        lesson('X 1 b 1, X 1 b 1, C 1 b 3'),
        lesson('X 10 b 120, X 10 b 121, C 10 b 122'),
        calm,
        calm,
        'C 5 a',
        calm.replaceAll('10', '?'),
      ),
    );
    expect(column('flagged', 'boolean')).toEqual([1, 0, 0, 0, 0, 0, 0]);
    expect(column('gaming_rate', 'number')).toEqual([0.75, 0, 0, 0, 0, NaN, NaN]);
    // By hand: all six long steps were rushed, where the lesson allows for 4 in 100, give or take.
    expect(
      column('p_value', 'number')[0] /
        [0, 1, 2, 3, 4, 5].reduce((p, k) => (p * (4 + k)) / (100 + k), 1),
    ).toBeCloseTo(1);
    expect(column('status', 'text').slice(5)).toEqual(['too few actions', 'no usable times']);
    expect(notices.map(({ code }) => code)).toEqual(
      expect.arrayContaining(['too-few-actions', 'no-usable-times']),
    );
    expect([...columnValues(tables.skills, 'gaming_rate', 'number')]).toEqual([0.2, 0]);
  });

  it.each([
    ['quick-lessons', calm.replaceAll('10', '3')],
    ['widely-rushed-lessons', `${calm}|${lesson('X 1 b 1, X 1 b 2, C 1 b 3')}`],
  ])('says when few flags prove little: %s', (code, script) => {
    const codesOf = (each) =>
      detect(logOf(...Array(5).fill(each))).notices.map((notice) => notice.code);
    expect(codesOf(script)).toContain(code);
    expect(codesOf(calm)).not.toContain(code);
  });

  it('judges nobody against a lesson of two', () =>
    expect(detect(logOf(calm, calm)).column('status', 'text')[0]).toBe(
      'too few students in the lesson',
    ));
});

describe('with a trained detector', () => {
  const { detector } = runAnalysis(
    trainingAnalysis,
    simulateTutor({ students: 60, lessons: 2, seed: 9 }),
  ).model;

  it('flags harmful gamers in new lessons', () => {
    const flagged = detect(simulated.log, { detector }).column('flagged', 'boolean');
    const kinds = simulated.truth.filter((_, row) => flagged[row]).map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind === 'harmful').length).toBeGreaterThan(
      Math.max(8, 0.85 * kinds.length),
    );
  });

  it('says when there were too few students to learn from', () => {
    const { notices } = runAnalysis(
      trainingAnalysis,
      simulateTutor({ students: 30, lessons: 1, seed: 9 }),
    );
    expect(notices.find(({ code }) => code === 'small-sample').message).toMatch(/only 30 students/);
  });

  it('refuses a detector of other features', () => {
    const terms = [{ weight: 1, features: ['mood'] }];
    expect(() => detect(simulated.log, { detector: { ...detector, terms } })).toThrow(
      /does not know \(mood\)/,
    );
  });

  it.each([undefined, detector])(
    'explains a flag from its packed row and the stored model alone',
    (given) => {
      const { column, model } = detect(simulated.log, { detector: given });
      const row = column('flagged', 'boolean').indexOf(1);
      const lesson = simulated.log.lessons[row];
      const stored = JSON.parse(JSON.stringify(model));
      const alone = unpackLog([{ studentId: '1', lesson, bytes: packWork(simulated.log, row) }]);
      const { actions, signals } = explainWork(
        alone,
        0,
        stored.lessons.find((each) => each.lesson === lesson),
        stored.detector,
      );
      expect(mean(actions.map(({ gaming }) => gaming))).toBeCloseTo(
        column('gaming_rate', 'number')[row],
        10,
      );
      expect(signals.length).toBeGreaterThan(0);
    },
  );
});

it('overlapping exports merge into the whole log, with like actions in one second kept apart', () => {
  const action = fc
    .tuple(fc.constantFrom(...'CXH'), fc.constantFrom(0, 0, 3), fc.constantFrom('a', 'é'))
    .map((parts) => parts.join(' '));
  const readable = (log) => {
    const { time, outcome, step } = actionsAt(log, 0);
    return Array.from(time, (at, k) => [at, outcome[k], log.texts[step[k]]]);
  };
  fc.assert(
    fc.property(fc.array(action, { minLength: 1, maxLength: 30 }), fc.nat(), (actions, cut) => {
      const whole = logOf(actions.join());
      const earlier = logOf(actions.slice(0, 1 + (cut % actions.length)).join());
      expect(readable(mergeLogs([earlier, whole, whole]))).toEqual(readable(whole));
    }),
    { seed: 1 },
  );
});
