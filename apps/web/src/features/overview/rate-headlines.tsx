import type { ReactNode } from 'react';
import type { FlagRateFilter } from '@/generated/graphql';
import { Headlines } from '@/kit/figures';
import { formatNumber, formatPercent } from '@/kit/format';
import { Loaded } from '@/kit/states';
import { USE_LABELS } from '../flags/flag-labels';
import { denominatorOf, rangeOf, rateHref, useOverallRates, usesIn } from './rates';

/** One group's rate for each use, with its denominator and interval. */
export function RateHeadlines({ filter }: { filter: FlagRateFilter }): ReactNode {
  return (
    <Loaded query={useOverallRates(filter)}>
      {({ flagRates }) => {
        const rates = usesIn(flagRates).flatMap((use) =>
          flagRates.filter((rate) => rate.use === use),
        );
        const figures = rates.map((rate) => ({
          label: `Flagged for ${USE_LABELS[rate.use].toLowerCase()}`,
          value: formatPercent(rate.rate),
          href: rateHref(rate, filter),
          note: (
            <>
              {formatNumber(rate.flagged)} of {denominatorOf(rate)}
              {rate.assessed > 0 && (
                <>
                  <br />
                  Likely range {rangeOf(rate)}
                </>
              )}
              {rate.results > rate.assessed && (
                <>
                  <br />
                  {formatNumber(rate.results - rate.assessed)} more had too little data
                </>
              )}
            </>
          ),
        }));
        return figures.length > 0 && <Headlines figures={figures} />;
      }}
    </Loaded>
  );
}
