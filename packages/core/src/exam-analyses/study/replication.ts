import { ignoreProgress } from '../../common';
import { EVIDENCE_BANDS, evidenceBand, scoreDifferences } from '../../differencing';
import type { Exam } from '../../exam';
import { ItemResponse, MISSING, selectStudents } from '../../irt';
import { drawScore } from '../../simulation';
import { ROC_RATES, RocCurve, type Random } from '../../stats';
import { preknowledgeUse } from '../preknowledge';
import { differencingSettings } from '../settings';
import { judgeStudents } from '../student-results';
import type { Condition, Pool } from './design';
import type { StudySettings } from './settings';

/** Table 3's columns, each with the p-value that it lies above. */
export const P_BANDS = [
  { band: '> 0.05', above: 0.05 },
  { band: '0.01–0.05', above: 0.01 },
  { band: '0.001–0.01', above: 0.001 },
  { band: '< 0.001', above: -1 },
];
export const STUDY_STATISTICS = ['slr', 'log_bf'] as const;

export interface Replication extends Condition {
  honest: number;
  advantaged: number;
  /** Students by truth, evidence band and p-value band: see `cellOf`. */
  cells: Int32Array;
  /** For each of `STUDY_STATISTICS`. */
  curves: { area: number; hitRates: number[] }[];
  points: { advantaged: boolean; p_value: number; log_bf: number }[];
  /** What the default flag rule made of it, where that was run. */
  flags?: { right: number; wrong: number };
}

export function cellOf(advantaged: number, evidence: number, pBand: number): number {
  return (advantaged * EVIDENCE_BANDS.length + evidence) * P_BANDS.length + pBand;
}

/** Steps 1 to 7 of the paper's study. */
export function replicate(
  pool: Pool,
  condition: Condition,
  settings: StudySettings,
  { random, pointCount, withFlags }: { random: Random; pointCount: number; withFlags: boolean },
): Replication {
  const { exam, isAdvantaged, honest } = plantPreknowledge(pool, condition, settings, random);
  const { pair } = preknowledgeUse.fit(exam, settings.model, ignoreProgress);
  const judged = withFlags
    ? judgeStudents(
        preknowledgeUse,
        { exam, pair, settings: differencingSettings.parse({}) },
        ignoreProgress,
      )
    : undefined;
  const { slr, pValue, logBayesFactor } = judged?.found ?? scoreDifferences(pair);
  const cells = new Int32Array(cellOf(2, 0, 0));
  for (const student of pair.comparable) {
    const evidence = evidenceBand(logBayesFactor[student]);
    const row = EVIDENCE_BANDS.findIndex(({ band }) => band === evidence);
    cells[
      cellOf(
        isAdvantaged[student],
        row,
        P_BANDS.findIndex(({ above }) => pValue[student] > above),
      )
    ]++;
  }
  const flagCount = (from: number, end?: number): number =>
    judged?.flagged.subarray(from, end).reduce((sum, is) => sum + is, 0) ?? 0;
  return {
    ...condition,
    honest,
    advantaged: isAdvantaged.length - honest,
    cells,
    curves: [slr, logBayesFactor].map((values) => {
      const curve = new RocCurve(values, isAdvantaged);
      return {
        area: curve.truncatedArea(),
        hitRates: ROC_RATES.map((rate) => curve.hitRateAt(rate)),
      };
    }),
    points: random
      .sample(pair.comparable.length, Math.min(pointCount, pair.comparable.length))
      .map((at) => {
        const student = pair.comparable[at];
        return {
          advantaged: isAdvantaged[student] === 1,
          p_value: pValue[student],
          log_bf: logBayesFactor[student],
        };
      }),
    flags: judged && { right: flagCount(honest), wrong: flagCount(0, honest) },
  };
}

/** The honest students come first. The exam has no parameters, so its items are fitted again. */
function plantPreknowledge(
  { items, responses: all, abilities, marked }: Pool,
  { compromised, percent }: Condition,
  { honestStudents, advantage, markedItems }: StudySettings,
  random: Random,
): { exam: Exam; isAdvantaged: Uint8Array; honest: number } {
  const honest = Math.min(honestStudents, Math.floor(all.studentCount / (1 + percent / 100)));
  const total = Math.min(all.studentCount, honest + Math.ceil((honest * percent) / 100));
  const students = random.sample(all.studentCount, total);
  const responses = selectStudents(all, students);
  const leaked = markedItems ? marked : random.sample(items.length, compromised);
  for (const item of leaked) {
    const model = new ItemResponse(items[item]);
    for (
      let row = honest, at = honest * items.length + item;
      row < total;
      row++, at += items.length
    ) {
      if (responses.scores[at] === MISSING) continue;
      responses.scores[at] = drawScore(model.at(abilities[students[row]] + advantage), random);
    }
  }
  const exam = {
    studentIds: [],
    attributes: [],
    items: items.map(({ model }, item) => ({
      id: `item ${item + 1}`,
      compromised: leaked.includes(item),
      model,
      attributes: {},
    })),
    responses,
  };
  return { exam, isAdvantaged: new Uint8Array(total).fill(1, honest), honest };
}
