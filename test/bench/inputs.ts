import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ItemResponse, MISSING } from '@earnest/core/irt';
import { simulateExam } from '@earnest/core/simulation';
import { Random } from '@earnest/core/stats';
import { wideTable } from '@earnest/formats/exam';
import { toCsv } from '@earnest/formats/output';
import { EARNEST } from '../support/process.js';
import { timeNode } from './measure';

export const FOLDER = mkdtempSync(join(tmpdir(), 'earnest-bench-'));
/** Fresh for every run, so that nothing can be tuned to it. */
export const SEED = Number(process.env.BENCH_SEED ?? Date.now() % 1e6);

/** The folder that `earnest simulate` fills, made once for each set of options. */
export function simulated(options) {
  const folder = join(FOLDER, options.replaceAll(' ', ''));
  if (!existsSync(folder))
    timeNode([EARNEST, 'simulate', ...options.split(' '), '--seed', `${SEED}`, '--out', folder]);
  return folder;
}

/** A two-stage test from a bank of 1,000 items: ten for routing, then 30 drawn from the 400 that suit the score. */
export function adaptiveResponses(students) {
  const { exam, trueItems, abilities } = simulateExam({
    students,
    items: 1000,
    prevalence: 0,
    seed: SEED,
  });
  const random = new Random(SEED);
  const easiness = trueItems.map((item) => new ItemResponse(item).at(0).expectedScore);
  const byDifficulty = [...easiness.keys()].sort((left, right) => easiness[right] - easiness[left]);
  abilities.forEach((_, student) => {
    const row = exam.responses.scores.subarray(student * 1000, (student + 1) * 1000);
    const all = row.slice();

    const routing = Array.from({ length: 10 }, (_, at) => byDifficulty[50 + 100 * at]);
    const centre = 100 * routing.reduce((sum, item) => sum + all[item], 0);
    const start = Math.min(600, Math.max(0, centre - 200));
    row.fill(MISSING);
    for (const item of [
      ...routing,
      ...random.sample(400, 30).map((at) => byDifficulty[start + at]),
    ])
      row[item] = all[item];
  });
  mkdirSync(join(FOLDER, 'adaptive'));
  writeFileSync(join(FOLDER, 'adaptive', 'responses.csv'), toCsv(wideTable(exam)));
  return join(FOLDER, 'adaptive', 'responses.csv');
}
