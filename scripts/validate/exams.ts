import { join } from 'node:path';
import { runAnalysis, type AnalysisOutput } from '@earnest/core/analysis';
import type { Exam } from '@earnest/core/exam';
import { calibrationAnalysis, preknowledgeAnalysis } from '@earnest/core/exam-analyses';
import { readExam } from '@earnest/formats/exam';
import { fileAt } from '@earnest/formats/sheet';
import { check, checkColumns, readRows } from './checks';

const STATISTICS = ['theta_1', 'theta_2', 'theta', 'slr', 'log_bf'];
const HARD_CASES = [
  'illustration',
  '2pl',
  '2pl-long-steep',
  '2pl-missing',
  '2pl-two-suspect-items',
  '3pl',
  'gpcm',
];

/** Responses, model, reference items, the columns to compare, and mirt's log-likelihood. */
const CALIBRATIONS: [string, string, string, string[], number][] = [
  [
    'credential/scores',
    '2pl',
    'credential/reference/items-2pl',
    ['a', 'd', 'se_a', 'se_d'],
    -140930.2333,
  ],
  ['credential/scores', 'rasch', 'credential/reference/items-rasch', ['d', 'se_d'], -142426.5588],
  [
    'classic/lsat7',
    '2pl',
    'classic/reference/lsat7-2pl',
    ['a', 'b', 'd', 'se_a', 'se_d'],
    -2658.8051,
  ],
  ['classic/lsat7', 'rasch', 'classic/reference/lsat7-rasch', ['d', 'se_d'], -2664.9009],
  [
    'classic/lsat7',
    '3pl',
    'classic/reference/lsat7-3pl',
    ['a', 'd', 'c', 'se_a', 'se_d', 'se_c'],
    -2659.161,
  ],
  ['classic/sat12', '2pl', 'classic/reference/sat12-2pl', ['a', 'd', 'se_a', 'se_d'], -9488.955],
  ['classic/sat12', '3pl', 'classic/reference/sat12-3pl', [], -9441.5],
];

export async function validateExams(folder: string): Promise<void> {
  const csv = (name: string): string => join(folder, `${name}.csv`);
  const load = async (responses: string, items?: string): Promise<Exam> =>
    (
      await readExam({
        responses: fileAt(csv(responses)),
        items: items ? fileAt(csv(items)) : undefined,
      })
    ).exam;
  const difference = async (
    responses: string,
    items: string,
    settings = {},
  ): Promise<AnalysisOutput> =>
    runAnalysis(preknowledgeAnalysis, await load(responses, items), settings);

  for (const [responses, model, reference, columns, expected] of CALIBRATIONS) {
    const { tables, summary } = runAnalysis(calibrationAnalysis, await load(responses), { model });
    const label = `${responses} ${model}`;
    checkColumns(label, tables.items, readRows(csv(reference)), columns, 1e-3);
    const found = Number(summary.logLikelihood);
    check(
      `${label} log-likelihood`,
      found >= expected - 0.01,
      `${found.toFixed(4)} (mirt ${expected})`,
    );
  }
  for (const name of HARD_CASES) {
    const { results } = await difference(
      `differencing/${name}/responses`,
      `differencing/${name}/items`,
    );
    checkColumns(
      name,
      results?.table ?? [],
      readRows(csv(`differencing/${name}/expected`)),
      STATISTICS,
      1e-4,
    );
  }
  const { results } = await difference('credential/scores', 'credential/reference/items-2pl');
  checkColumns(
    'credential',
    results?.table ?? [],
    readRows(csv('credential/reference/students')),
    STATISTICS,
    1e-4,
  );
  const { summary } = await difference('credential/scores', 'credential/items', { bfCutoff: 3 });
  check(
    "credential flags at the paper's cut-off",
    summary.flagged === 46,
    `${summary.flagged} (expected 46)`,
  );
}
