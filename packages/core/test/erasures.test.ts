import fc from 'fast-check';
import { honestLogMass, tamperingLogFactor } from '../src/erasures';
import { analyse, EVEN_ITEM, examOf, records, simulateAndAnalyse } from './support/runs';

test('the index and the exact test, worked by hand', () => {
  // Five of ten unchanged answers right gives ability 0, so each changed answer is a coin toss.
  const kept = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0];
  const final = [[...kept, 1, 1, 1, 0], [...kept, 0, 0, 0, 0], Array(14).fill(null)];
  const exam = examOf(final, Array(14).fill({ parameters: EVEN_ITEM }));
  exam.initialScores = exam.responses.scores.slice().fill(0, 10, 14);
  exam.changed = new Uint8Array(42).fill(1, 10, 14);
  const [changed, unchanged, absent] = analyse(exam, {}, 'erasure').rows;
  expect(changed).toMatchObject({
    status: 'ok',
    changes: 4,
    first_wrong: 9,
    wrong_to_right: 3,
    edi: expect.closeTo((3 - 2) / 1, 6),
    edi_corrected: expect.closeTo((3 - 2 - 0.5) / 1, 6),
    p_exact: expect.closeTo(5 / 16, 6),
  });
  expect(unchanged).toMatchObject({
    status: 'no_changes',
    edi: null,
    posterior: null,
    flagged: false,
  });
  expect(absent.status).toBe('no_answers');
});

test('both models of the count are distributions, and more corrections are more evidence', () => {
  const honest = fc.record({
    rate: fc.double({ min: 0.01, max: 0.2, noNaN: true }),
    slope: fc.double({ min: -1, max: 0, noNaN: true }),

    keenLogOdds: fc.double({ min: -8, max: -3, noNaN: true }),
    improvementOdds: fc.double({ min: 0.5, max: 1.5, noNaN: true }),
    weight: fc.double({ min: 30, max: 300, noNaN: true }),
  });
  fc.assert(
    fc.property(honest, fc.integer({ min: 10, max: 80 }), (model, wrong) => {
      const counts = Array.from({ length: wrong + 1 }, (_, count) => count);
      const total = (log) => counts.reduce((sum, count) => sum + Math.exp(log(count)), 0);
      const logFactor = (count) => tamperingLogFactor(model, { improved: count, wrong, other: 1 });
      expect(
        total((count) => honestLogMass(model, { improved: count, wrong, other: 1 })),
      ).toBeCloseTo(1, 8);
      expect(
        total(
          (count) => honestLogMass(model, { improved: count, wrong, other: 1 }) + logFactor(count),
        ),
      ).toBeCloseTo(1, 8);
      expect(logFactor(wrong)).toBeGreaterThan(Math.max(0, logFactor(wrong - 1)));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([0.55, 0.7])(
  'honest changes, %d of them wrong to right, flag no student or school',
  (wrongToRight) => {
    const { wrong, tables, rows } = simulateAndAnalyse({
      use: 'erasure',
      prevalence: 0,
      wrongToRight,
      schools: 20,
    });
    const schools = records(tables.groups).filter(({ attribute }) => attribute === 'school');
    expect(wrong).toBe(0);
    expect(schools.filter(({ flagged }) => flagged)).toEqual([]);
    // The classical statistics would have accused them.
    expect(rows.filter((row) => row.log_bf > Math.log(3)).length).toBeGreaterThan(200);
    expect(schools.filter(({ edi }) => edi > 3).length).toBeGreaterThan(5);
  },
);

test('a keen eraser, who also makes changes that do not help, gives less evidence', () => {
  const { model, wrong } = simulateAndAnalyse({ use: 'erasure', prevalence: 0, changeSpread: 0.7 });
  const [keen, tampered] = [7, 0].map((other) =>
    tamperingLogFactor(model.changes, { wrong: 30, improved: 12, other }),
  );
  expect(keen).toBeLessThan(Math.log(3));
  expect(tampered).toBeGreaterThan(Math.log(150));
  expect(wrong).toBeLessThanOrEqual(5);
});

test.each(['2pl', 'gpcm'])(
  'most tampered students, and their classes, are found on a %s test',
  (model) => {
    const { right, wrong, tables } = simulateAndAnalyse({
      use: 'erasure',
      model,
      students: 2500,
      prevalence: 0.02,
      clustered: 1,
      schools: 5,
    });
    const classes = records(tables.groups).filter(
      ({ attribute, flagged }) => attribute === 'class' && flagged,
    );
    expect(right).toBeGreaterThan(35);
    expect(wrong).toBeLessThan(4);
    expect(classes.map(({ group }) => group).sort()).toEqual(
      [1, 2, 3, 4].map((room) => `School 1 / Class 0${room}`),
    );
  },
);

test('an exam without first answers is refused', () => {
  expect(() => analyse(examOf([[1]], [{}]), {}, 'erasure')).toThrow(/first answers/);
});
