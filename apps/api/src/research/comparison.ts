import type { Estimate } from '@earnest/core/comparison';
import {
  compareRuns,
  MOST_RUNS_COMPARED,
  PERCENTILES,
  type Comparison,
  type Measure,
  type MeasureRow,
  type Overlap,
} from '@earnest/domain/research-comparison';
import { builder } from '../graphql/builder';
import { NoticeType } from '../graphql/notice';
import { RunType } from '../runs/run';

const EstimateType = builder.objectRef<Estimate>('Estimate').implement({
  description: 'An estimate with its 95% interval.',
  fields: (t) => ({
    value: t.exposeFloat('value', { description: 'The estimate.' }),
    low: t.exposeFloat('low', { description: "The interval's lower end." }),
    high: t.exposeFloat('high', { description: "The interval's upper end." }),
  }),
});

const MeasureRowType = builder.objectRef<MeasureRow>('MeasureRow').implement({
  description: "One run's part in a measure.",
  fields: (t) => ({
    run: t.field({ type: RunType, description: 'The run.', resolve: ({ runId }) => runId }),
    students: t.exposeInt('students', { description: 'How many of its students have a value.' }),
    estimate: t.field({ type: EstimateType, description: 'Its estimate.', resolve: (row) => row }),
    percentiles: t.exposeFloatList('percentiles', {
      nullable: true,
      description: `For a mean, these percentiles of the students' values: ${PERCENTILES.join(', ')}.`,
    }),
  }),
});

const TestType = builder.objectRef<NonNullable<Measure['test']>>('EqualityTest').implement({
  description:
    'A test that all the runs have one value. It allows for the students that they share.',
  fields: (t) => ({
    chiSquare: t.exposeFloat('chiSquare', { description: 'The χ² statistic.' }),
    degreesOfFreedom: t.exposeInt('degreesOfFreedom', {
      description: 'One less than the runs, and less again for any that the others determine.',
    }),
    pValue: t.exposeFloat('pValue', { description: 'Its upper-tail probability.' }),
    caveat: t.exposeString('caveat', {
      nullable: true,
      description: 'Why the p-value should not be trusted, if it should not.',
    }),
  }),
});

const MeasureType = builder.objectRef<Measure>('Measure').implement({
  description: 'One quantity, compared across runs.',
  fields: (t) => ({
    rows: t.expose('rows', {
      type: [MeasureRowType],
      description:
        'One for each run. A researcher gets none for a run with fewer than 10 students.',
    }),
    combined: t.expose('combined', {
      type: EstimateType,
      nullable: true,
      description:
        'Over all students, each counted once. Null if the runs differ in data or settings.',
    }),
    test: t.expose('test', {
      type: TestType,
      nullable: true,
      description: 'Whether the runs differ. Null if there is no variation to test.',
    }),
  }),
});

const OverlapType = builder.objectRef<Overlap>('Overlap').implement({
  description: 'Two runs that share students.',
  fields: (t) => ({
    runs: t.field({ type: [RunType], description: 'The two.', resolve: ({ runIds }) => runIds }),
    students: t.exposeInt('students', {
      nullable: true,
      description: 'How many have a result in both. For a researcher, null if fewer than 10.',
    }),
  }),
});

const ComparisonType = builder.objectRef<Comparison>('Comparison').implement({
  description:
    'Runs side by side. Its measures are null for kinds with no result for each student.',
  fields: (t) => {
    const measure = { type: MeasureType, nullable: true } as const;
    return {
      runs: t.expose('runs', { type: [RunType], description: 'The runs, in the order asked for.' }),
      flagRate: t.expose('flagRate', {
        ...measure,
        description:
          'The share of students flagged, among those with a result. For a cohort with common parameters, the flags are those of the run on the whole dataset.',
      }),
      prevalence: t.expose('prevalence', {
        ...measure,
        description: 'For preknowledge and gains, the share with an advantage, flagged or not.',
      }),
      mean: t.expose('mean', { ...measure, description: 'The mean and distribution of `column`.' }),
      column: t.exposeString('column', {
        nullable: true,
        description: 'The column behind `mean`.',
      }),
      columns: t.exposeStringList('columns', { description: 'The columns that could be.' }),
      overlaps: t.expose('overlaps', {
        type: [OverlapType],
        description: 'The pairs of runs that share students.',
      }),
      notices: t.expose('notices', { type: [NoticeType], description: 'What to bear in mind.' }),
    };
  },
});

builder.queryField('comparison', (t) =>
  t.field({
    type: ComparisonType,
    description: 'Compares finished runs of one kind: of several cohorts, datasets or settings.',
    args: {
      runIds: t.arg.globalIDList({
        for: RunType,
        required: true,
        description: `Up to ${MOST_RUNS_COMPARED} runs.`,
      }),
      column: t.arg.string({ description: 'A number column of the results, for `mean`.' }),
    },
    resolve: (_, { runIds, column }, { caller }) =>
      compareRuns(
        caller,
        runIds.map(({ id }) => id),
        column ?? undefined,
      ),
  }),
);
