import { evenSample, indexesWhere, InputError, tableOfRows, type Table } from '../common';
import type { ScoreDifferences } from '../differencing';
import type { StudentAttribute } from '../exam';
import { ROC_RATES, RocCurve } from '../stats';

const YES = /^(1|1[.,]0+|true|yes|y|x)$/i;
const NO = /^(|0|0[.,]0+|false|no|n|na|\.)$/i;
/** The paper's cut-offs. */
const SLR_CUTOFF = 1.64;
const LOG_BF_CUTOFF = Math.log(3);
const MOST_POINTS = 2500;

/** Which students an attribute marks as already suspected. */
export function knownCasesIn({ name, values }: StudentAttribute): Uint8Array {
  if (!values.every((value) => YES.test(value) || NO.test(value))) {
    throw new InputError(
      `"${name}" cannot mark the known cases, since it holds other values than 1 and 0, or yes and no.`,
    );
  }
  const known = Uint8Array.from(values, (value) => Number(YES.test(value)));
  if (known.includes(0) && known.includes(1)) return known;
  throw new InputError(
    `"${name}" must mark some students as known cases, but not all. Put 1 for each one suspected.`,
  );
}

/** The paper's Table 4 and Figure 3, and an ROC curve for each of `statistics`. */
export function knownCaseTables(
  known: Uint8Array,
  { slr, pValue, logBayesFactor }: ScoreDifferences,
  flagged: Uint8Array,
  statistics: Record<string, Float64Array>,
): Record<string, Table> {
  const sides = [0, 1].map((kind) => indexesWhere(known, (is) => is === kind));
  const curves = Object.entries(statistics).map(([statistic, values]) => ({
    statistic,
    // A student with no result can never be flagged, and ranks last.
    curve: new RocCurve(
      values.map((value) => (Number.isNaN(value) ? -Infinity : value)),
      known,
    ),
  }));
  return {
    known_cases: tableOfRows(
      sides.map((members, kind) => {
        const count = (passes: (student: number) => boolean): number =>
          members.filter(passes).length;
        return {
          known: kind === 1,
          students: members.length,
          percent_slr_above: (100 * count((student) => slr[student] > SLR_CUTOFF)) / members.length,
          percent_bf_above:
            (100 * count((student) => logBayesFactor[student] > LOG_BF_CUTOFF)) / members.length,
          flags: count((student) => flagged[student] === 1),
        };
      }),
    ),
    known_scatter: tableOfRows(
      sides.flatMap((members, kind) => {
        const inOrder = members
          .filter((student) => !Number.isNaN(slr[student]))
          .sort((left, right) => slr[left] - slr[right]);
        return Array.from(evenSample(inOrder, MOST_POINTS), (student) => ({
          known: kind === 1,
          slr: slr[student],
          p_value: pValue[student],
          log_bf: logBayesFactor[student],
        }));
      }),
    ),
    known_roc: tableOfRows(
      curves.flatMap(({ statistic, curve }) =>
        ROC_RATES.map((rate) => ({
          statistic,
          false_alarm_rate: rate,
          hit_rate: curve.hitRateAt(rate),
        })),
      ),
    ),
    known_roc_areas: tableOfRows(
      curves.map(({ statistic, curve }) => ({
        statistic,
        truncated_area: curve.truncatedArea(),
        area: curve.truncatedArea(1),
      })),
    ),
  };
}
