import { runAnalysis } from '@earnest/core/analysis';
import { columnValues } from '@earnest/core/common';
import { calibrationAnalysis } from '@earnest/core/exam-analyses';
import { check, checkColumns, checkNear } from './checks';
import type { ReferenceData } from './exams-loading';

const BINARY = ['a', 'd', 'se_a', 'se_d'];
const STEPS = [
  'a',
  'se_a',
  ...[1, 2, 3].flatMap((k) => [`b${k}`, `d${k}`, `se_b${k}`, `se_d${k}`]),
];

/** Responses, model, reference items, the columns to compare, and mirt's log-likelihood. */
const CALIBRATIONS: [string, string, string, string[], number][] = [
  ['credential/scores', '2pl', 'credential/reference/items-2pl', BINARY, -140930.2333],
  ['credential/scores', 'rasch', 'credential/reference/items-rasch', ['d', 'se_d'], -142426.5588],
  ['classic/lsat7', '2pl', 'classic/reference/lsat7-2pl', [...BINARY, 'b', 'se_b'], -2658.8051],
  ['classic/lsat7', 'rasch', 'classic/reference/lsat7-rasch', ['d', 'se_d'], -2664.9009],
  [
    'classic/lsat7',
    '3pl',
    'classic/reference/lsat7-3pl',
    [...BINARY, 'b', 'se_b', 'c', 'se_c'],
    -2659.161,
  ],
  ['classic/sat12', '2pl', 'classic/reference/sat12-2pl', [...BINARY, 'b', 'se_b'], -9488.955],
  ['classic/sat12', '3pl', 'classic/reference/sat12-3pl', [], -9441.5],
  ['classic/science', 'gpcm', 'classic/reference/science-gpcm', STEPS, -1612.6816],
  ['classic/science', 'graded', 'classic/reference/science-grm', STEPS, -1608.8694],
];

/** mirt fixes the Rasch slope at 1 and fits this variance. We fix the variance, so it is our slope squared. */
const RASCH_VARIANCES: Record<string, number> = {
  'credential/scores': 0.276785,
  'classic/lsat7': 1.022647,
};

/**
 * mirt's se_b1 for the GPCM (1.111, 0.448, 0.807, 0.569) disagrees with the curvature of the
 * likelihood. These come from a numerical Hessian in a and b at mirt's estimates, which does give
 * mirt's se_a, se_b2 and se_b3.
 */
const FIRST_STEP_ERRORS = ['0.65101', '0.30368', '0.21895', '0.49085'];

export async function validateCalibrations(data: ReferenceData): Promise<void> {
  for (const [responses, model, reference, columns, expected] of CALIBRATIONS) {
    const { tables, summary } = runAnalysis(calibrationAnalysis, await data.exam({ responses }), {
      model,
    });
    const label = `${responses} ${model}`;
    const rows = data.rows(reference);
    if (model === 'gpcm') {
      console.log(`note ${label} se_b1 is compared with a numerical Hessian, not with mirt`);
      rows.forEach((row, item) => (row.se_b1 = FIRST_STEP_ERRORS[item]));
    }
    checkColumns(label, tables.items, rows, columns, 1e-3);
    const found = Number(summary.logLikelihood);
    check(
      `${label} log-likelihood`,
      found >= expected - 0.01,
      `${found.toFixed(4)} (mirt ${expected})`,
    );
    if (model !== 'rasch') continue;
    const [slope] = columnValues(tables.items, 'a', 'number');
    checkNear(`${label} ability variance`, slope ** 2, RASCH_VARIANCES[responses], 1e-3);
  }
  const keyed = await data.exam({ responses: 'classic/sat12-options', items: 'classic/sat12-key' });
  const { summary } = runAnalysis(calibrationAnalysis, keyed);
  checkNear(
    'classic/sat12 from options, log-likelihood',
    Number(summary.logLikelihood),
    -9488.955,
    0.01,
  );
}
