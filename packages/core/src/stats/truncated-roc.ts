import { sortedValues } from './robust-scale';

/** False alarm rates above this are of no use in test security, so the paper cuts its areas here. */
const LARGEST_FALSE_ALARM_RATE = 0.1;

/** The hit rate of a statistic against its false alarm rate. Ties are joined by straight lines. */
export class RocCurve {
  private readonly falseAlarms = [0];
  private readonly hits = [0];

  /** Larger values are more suspect. NaN is skipped. */
  constructor(values: Float64Array, isCase: Uint8Array) {
    const [others, cases] = [0, 1].map((kind) =>
      sortedValues(values.filter((_, at) => isCase[at] === kind)),
    );
    let [othersLeft, casesLeft] = [others.length, cases.length];
    while (othersLeft + casesLeft > 0) {
      const cutoff = Math.max(
        others[othersLeft - 1] ?? -Infinity,
        cases[casesLeft - 1] ?? -Infinity,
      );
      while (othersLeft > 0 && others[othersLeft - 1] === cutoff) othersLeft--;
      while (casesLeft > 0 && cases[casesLeft - 1] === cutoff) casesLeft--;
      this.falseAlarms.push(1 - othersLeft / others.length);
      this.hits.push(1 - casesLeft / cases.length);
    }
  }

  hitRateAt(falseAlarmRate: number): number {
    const { falseAlarms, hits } = this;
    const next = falseAlarms.findIndex((rate) => rate > falseAlarmRate);
    if (next < 0) return hits[hits.length - 1];
    const along =
      (falseAlarmRate - falseAlarms[next - 1]) / (falseAlarms[next] - falseAlarms[next - 1]);
    return hits[next - 1] + along * (hits[next] - hits[next - 1]);
  }

  /** The area up to a false alarm rate of 0.1, divided by 0.1: 1 is perfect and 0.05 is chance. */
  truncatedArea(limit = LARGEST_FALSE_ALARM_RATE): number {
    const { falseAlarms, hits } = this;
    let area = 0;
    for (let at = 1; at < hits.length && falseAlarms[at - 1] < limit; at++) {
      const end = Math.min(limit, falseAlarms[at]);
      const height = end < falseAlarms[at] ? this.hitRateAt(limit) : hits[at];
      area += ((end - falseAlarms[at - 1]) * (hits[at - 1] + height)) / 2;
    }
    return area / limit;
  }
}

/** Where curves are tabulated: closely at the low rates that matter, then more widely. */
export const ROC_RATES: readonly number[] = [
  ...Array.from({ length: 50 }, (_, step) => step / 500),
  ...Array.from({ length: 46 }, (_, step) => (step + 5) / 50),
];
