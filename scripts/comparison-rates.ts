// How often each test of a comparison finds a difference between cohorts that have none, when whole
// runs are fitted to simulated exams with common item parameters. Takes a number of replications.
import { runAnalysis, type AnalysisOutput } from '@earnest/core/analysis';
import { analysisOf } from '@earnest/core/catalogue';
import { columnValues } from '@earnest/core/common';
import {
  compareMeans,
  comparePrevalences,
  compareShares,
  logFactorOf,
  type Compared,
  type Sample,
} from '@earnest/core/comparison';
import { selectSittings, type Exam } from '@earnest/core/exam';
import type { DifferencingModel } from '@earnest/core/exam-analyses';
import { simulateExam } from '@earnest/core/simulation';
import { Random } from '@earnest/core/stats';

const REPLICATIONS = Number(process.argv[2] ?? 400);
const EXAM = { students: 1200, items: 40, compromised: 15, prevalence: 0.08, advantage: 3 };
const COHORTS = [
  [0, 300],
  [300, 900],
  [150, 1200],
];

function analyse(exam: Exam): AnalysisOutput {
  return runAnalysis(analysisOf('PREKNOWLEDGE'), exam, { diagnostics: false });
}

function replicate(seed: number): Record<string, Compared> {
  const { exam } = simulateExam({ ...EXAM, seed });
  const whole = analyse(exam);
  const { items } = whole.model as DifferencingModel;
  exam.items.forEach((item, at) => (item.parameters = items[at] ?? undefined));
  const order = new Random(-seed).sample(EXAM.students, EXAM.students);
  const runs = COHORTS.map(([from, end]) => {
    const members = order.slice(from, end);
    const { results, summary } = analyse(selectSittings(exam, members));
    return { members, table: results?.table ?? [], prevalence: Number(summary.prevalence) };
  });
  const samples = (read: (run: (typeof runs)[number]) => ArrayLike<number>): Sample[] =>
    runs.map((run) => {
      const values = read(run);
      return { condition: '', values: new Map(run.members.map((id, at) => [id, values[at]])) };
    });
  const flagged = columnValues(whole.results?.table ?? [], 'flagged', 'boolean');
  return {
    prevalence: comparePrevalences(
      samples(({ table, prevalence }) =>
        columnValues(table, 'posterior', 'number').map((one) => logFactorOf(one, prevalence)),
      ),
    ),
    'flag rate, one threshold': compareShares(
      samples(({ members }) => members.map((id) => flagged[id])),
    ),
    "flag rate, each run's threshold": compareShares(
      samples(({ table }) => columnValues(table, 'flagged', 'boolean')),
    ),
    'mean of slr': compareMeans(samples(({ table }) => columnValues(table, 'slr', 'number'))),
  };
}

const found = Array.from({ length: REPLICATIONS }, (_, at) => replicate(at + 1));
const report = (label: string, holds: (one: (typeof found)[number]) => boolean): void => {
  process.stdout.write(
    `${label}: ${((100 * found.filter(holds).length) / REPLICATIONS).toFixed(1)}%\n`,
  );
};
for (const name of Object.keys(found[0]))
  report(`p < 0.05 for ${name}`, (one) => (one[name].test?.pValue ?? 1) < 0.05);
report("The smallest cohort's interval holds the true prevalence", ({ prevalence }) => {
  const [{ low, high }] = prevalence.estimates;
  return low <= EXAM.prevalence && EXAM.prevalence <= high;
});
