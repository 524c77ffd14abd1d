import type { ReactNode } from 'react';
import type { FlagRateFilter, RateFragment } from '@/generated/graphql';
import { Headlines, type Figure } from '@/kit/figures';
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
        const figures = rates.map((rate) => rateFigure(rate, filter));
        if (rates.length === 1) figures.push(...coverageFigures(rates[0]));
        return figures.length > 0 && <Headlines figures={figures} />;
      }}
    </Loaded>
  );
}

function rateFigure(rate: RateFragment, filter: FlagRateFilter): Figure {
  return {
    label: `Flagged for ${USE_LABELS[rate.use].toLowerCase()}`,
    value: formatPercent(rate.rate),
    href: rateHref(rate, filter),
    note: (
      <>
        {formatNumber(rate.flagged)} of {denominatorOf(rate)}
        <br />
        {rate.assessed > 0 && `Likely range ${rangeOf(rate)}`}
      </>
    ),
  };
}

function coverageFigures({ results, assessed }: RateFragment): Figure[] {
  return [
    {
      label: 'Checked',
      value: formatNumber(assessed),
      note: 'Each counted once, by its newest analysis',
    },
    {
      label: 'Not checked',
      value: formatNumber(results - assessed),
      note: 'Too little to go on, so left out of the rate',
    },
  ];
}
