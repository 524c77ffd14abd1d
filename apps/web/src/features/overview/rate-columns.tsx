import type { RateFragment } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatNumber, formatPercent, NO_VALUE } from '@/kit/format';
import { TwoLines } from '@/kit/two-lines';
import { USE_LABELS } from '../flags/flag-labels';
import { usesIn } from './rates';

/** For a list of groups: one column for each use that any of them was checked for. */
export function rateColumns<Row extends { flagRates: RateFragment[] }>(
  rows: readonly Row[] = [],
): DataColumn<Row>[] {
  return usesIn(rows.flatMap(({ flagRates }) => flagRates)).map((use) => ({
    header: USE_LABELS[use],
    numeric: true,
    cell: ({ flagRates }) => {
      const rate = flagRates.find((candidate) => candidate.use === use);
      if (!rate) return NO_VALUE;
      return (
        <TwoLines below={[`${formatNumber(rate.flagged)} of ${formatNumber(rate.assessed)}`]}>
          {formatPercent(rate.rate)}
        </TwoLines>
      );
    },
  }));
}
