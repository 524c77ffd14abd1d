import type { UseQueryResult } from '@tanstack/react-query';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagRateFilter, FlagUse, OverallRatesQuery, RateFragment } from '@/generated/graphql';
import { formatCount, formatPercent } from '@/kit/format';
import { flagsHref } from '../flags/flag-filter';
import { USE_LABELS } from '../flags/flag-labels';

graphql(`
  fragment Rate on FlagRate {
    use
    results
    assessed
    flagged
    rate
    low
    high
  }
`);

const OVERALL_RATES = graphql(`
  query OverallRates($filter: FlagRateFilter) {
    flagRates(filter: $filter) {
      ...Rate
    }
  }
`);

export function useOverallRates(filter: FlagRateFilter): UseQueryResult<OverallRatesQuery> {
  return useApi(OVERALL_RATES, { filter });
}

/** The uses that these rates cover, always in the same order. */
export function usesIn(rates: readonly RateFragment[]): FlagUse[] {
  return (Object.keys(USE_LABELS) as FlagUse[]).filter((use) =>
    rates.some((rate) => rate.use === use),
  );
}

/** The flags that a rate counts. */
export function rateHref({ use }: RateFragment, filter: FlagRateFilter): string {
  return flagsHref({ ...filter, use, supported: true });
}

export function denominatorOf({ use, assessed }: RateFragment): string {
  return formatCount(assessed, use === 'GAMING' ? 'lesson record' : 'sitting');
}

export function rangeOf({ low, high }: RateFragment): string {
  return `${formatPercent(low)} to ${formatPercent(high)}`;
}

const SMALLEST_COMPARED = 10;

export function isComparable({ assessed }: RateFragment): boolean {
  return assessed >= SMALLEST_COMPARED;
}
