import { tableOfRows, type Table } from '../../common';
import { EVIDENCE_BANDS } from '../../differencing';
import { ROC_RATES } from '../../stats';
import { cellOf, P_BANDS, STUDY_STATISTICS, type Replication } from './replication';

export function meanOver(
  replications: readonly Replication[],
  value: (replication: Replication) => number,
): number {
  return (
    replications.reduce((sum, replication) => sum + value(replication), 0) / replications.length
  );
}

function splitBy(
  replications: readonly Replication[],
  key: (replication: Replication) => string | number,
): Replication[][] {
  return [...new Set(replications.map(key))].map((value) =>
    replications.filter((one) => key(one) === value),
  );
}

export function studyTables(replications: readonly Replication[]): Record<string, Table> {
  const conditions = splitBy(
    replications,
    ({ compromised, percent }) => `${compromised} ${percent}`,
  );
  return {
    study_conditions: tableOfRows(conditions.map(conditionRow)),
    study_bands: tableOfRows(
      splitBy(replications, ({ compromised }) => compromised).flatMap(bandRows),
    ),
    study_roc: tableOfRows(conditions.flatMap(curveRows)),
    study_scatter: tableOfRows(replications.flatMap(({ points }) => points)),
  };
}

function conditionRow(replications: Replication[]): Record<string, number> {
  const { compromised, percent, honest, advantaged } = replications[0];
  const judged = replications.filter(({ flags }) => flags);
  return {
    compromised,
    advantaged_percent: percent,
    honest,
    advantaged,
    roc_area_slr: meanOver(replications, ({ curves }) => curves[0].area),
    roc_area_bf: meanOver(replications, ({ curves }) => curves[1].area),
    share_found: meanOver(judged, ({ flags }) => (flags?.right ?? 0) / advantaged),
    share_false: meanOver(judged, ({ flags }) =>
      flags?.wrong ? flags.wrong / (flags.right + flags.wrong) : 0,
    ),
  };
}

/** The paper's Table 3, pooled over the percentages with an advantage. */
function bandRows(replications: Replication[]): Record<string, number | string | boolean>[] {
  return [0, 1].flatMap((advantaged) => {
    const counts = EVIDENCE_BANDS.flatMap(({ upTo }, row) =>
      P_BANDS.map(({ band }, column) => ({
        bayes_factor:
          row === 0
            ? `< ${upTo}`
            : upTo === Infinity
              ? `> ${EVIDENCE_BANDS[row - 1].upTo}`
              : `${EVIDENCE_BANDS[row - 1].upTo}–${upTo}`,
        p_value: band,
        count: meanOver(replications, ({ cells }) => cells[cellOf(advantaged, row, column)]),
      })),
    );
    const total = counts.reduce((sum, { count }) => sum + count, 0);
    const { compromised } = replications[0];
    return counts.map(({ count, ...bands }) => ({
      compromised,
      advantaged: advantaged === 1,
      ...bands,
      percent: (100 * count) / total,
    }));
  });
}

function curveRows(replications: Replication[]): Record<string, number | string>[] {
  const { compromised, percent } = replications[0];
  return STUDY_STATISTICS.flatMap((statistic, which) =>
    ROC_RATES.map((rate, at) => ({
      compromised,
      advantaged_percent: percent,
      statistic,
      false_alarm_rate: rate,
      hit_rate: meanOver(replications, ({ curves }) => curves[which].hitRates[at]),
    })),
  );
}
