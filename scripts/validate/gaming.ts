import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runAnalysis } from '@earnest/core/analysis';
import { columnValues, ignoreProgress, indexesWhere, InputError } from '@earnest/core/common';
import {
  detectionAnalysis,
  transferAnalysis,
  type Method,
  type TutorData,
} from '@earnest/core/gaming';
import { aPrime, correlation, mean } from '@earnest/core/stats';
import { toCsv } from '@earnest/formats/output';
import { fileAt } from '@earnest/formats/sheet';
import { readTutor } from '@earnest/formats/tutor';
import { check, readRows } from './checks';

/** The tutor corpus is simulated: these checks show that the methods work as built, and no more. */
export async function validateGaming(folder: string): Promise<void> {
  await checkVariants(join(folder, 'tutor-variants'));
  const { data } = await readTutor({
    logs: [fileAt(join(folder, 'tutor/log.tsv.gz'))],
    observations: fileAt(join(folder, 'tutor/observations.csv')),
  });
  const truthRows = new Map(
    readRows(join(folder, 'tutor/truth.csv')).map((row) => [row.student_id + row.lesson, row]),
  );
  const truth = (column: string): number[] =>
    data.log.studentIds.map((id, row) =>
      Number(truthRows.get(id + data.log.lessons[row])?.[column]),
    );
  const harmful = truth('harmful_share');
  checkDefaultDetector(
    data,
    truth('harmless_share').map((share, row) => share + harmful[row]),
  );

  const ceiling = leaveOneOut(data, () => harmful);
  const [paper, ours] = (['lrm', 'logistic'] as const).map((method) =>
    leaveOneOut(data, heldOutRates(data, method)),
  );
  const shown = ({ area, r }: typeof paper): string => `A′ ${area.toFixed(3)}, r ${r.toFixed(3)}`;
  check(
    'lrm on a held-out lesson reaches A′ 0.85 and r 0.50',
    paper.area >= 0.85 && paper.r >= 0.5,
    shown(paper),
  );
  const closed = (ours.r - paper.r) / (ceiling.r - paper.r);
  check(
    "logistic closes half of lrm's gap in r",
    closed >= 0.5,
    `${shown(ours)}, which is ${Math.round(100 * closed)}% of the way to the true shares (${shown(ceiling)})`,
  );
}

async function checkVariants(folder: string): Promise<void> {
  const resultOf = async (name: string): Promise<string> => {
    try {
      const { data } = await readTutor({ logs: [fileAt(join(folder, name))] });
      return (
        data.log.studentIds.join() +
        toCsv(runAnalysis(detectionAnalysis, data).results?.table ?? [])
      );
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
  const clean = await resultOf('clean.tsv');
  for (const name of readdirSync(folder).filter((each) => each !== 'clean.tsv')) {
    const result = await resultOf(name);
    if (name.startsWith('refuse-'))
      check(name, /lost its date/.test(result), 'refused, naming the cause');
    else check(name, result === clean && clean.includes('\nok,'), "the clean file's result");
  }
}

function checkDefaultDetector(data: TutorData, shares: number[]): void {
  const flagged = columnValues(
    runAnalysis(detectionAnalysis, data).results?.table ?? [],
    'flagged',
    'boolean',
  );
  const gamed = indexesWhere(flagged, Boolean).map((row) => Number(shares[row] >= 0.05));
  const found = indexesWhere(shares, (share) => share >= 0.2).map((row) => flagged[row]);
  const shown = (marks: number[]): string => `${marks.filter(Boolean).length} of ${marks.length}`;
  check('85% of flags without labels gamed on 5% of actions', mean(gamed) >= 0.85, shown(gamed));
  check('half of those who gamed on 20% are flagged', mean(found) >= 0.5, shown(found));
}

/** Runs only the study's last parts, which each leave one lesson out. */
function heldOutRates(data: TutorData, method: Method): (lesson: number) => ArrayLike<number> {
  const settings = transferAnalysis.settings.parse({ method });
  const first = new Set(data.log.lessons).size + 1;
  return (lesson) => {
    const rates = transferAnalysis.parts?.run(data, settings, first + lesson, ignoreProgress);
    return rates instanceof Float64Array ? rates : [];
  };
}

function leaveOneOut(
  { log, observations = [] }: TutorData,
  ratesWithout: (lesson: number) => ArrayLike<number>,
): { area: number; r: number } {
  const seen = new Map(observations.map((each) => [each.studentId + each.lesson, each]));
  const figures = [...new Set(log.lessons)].sort().map((lesson, index) => {
    const rates = ratesWithout(index);
    const cases = indexesWhere(log.lessons, (name) => name === lesson).map((row) => ({
      ...seen.get(log.studentIds[row] + lesson),
      rate: rates[row],
    }));
    const ratesOf = (category: string): number[] =>
      cases.flatMap((each) => (each.category === category ? each.rate : []));
    const targets = cases.map(({ category, frequency }) =>
      category === 'GAMED-HURT' ? Number(frequency) : 0,
    );
    return [
      aPrime(ratesOf('GAMED-HURT'), ratesOf('NON-GAMING')),
      correlation(
        targets,
        cases.map(({ rate }) => rate),
      ),
    ];
  });
  return { area: mean(figures.map(([area]) => area)), r: mean(figures.map(([, r]) => r)) };
}
