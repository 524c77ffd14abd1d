import { Anchor, Stack } from '@mantine/core';
import { ChartLine } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagRateFilter, RateFragment } from '@/generated/graphql';
import { Chart, SERIES } from '@/kit/chart';
import { DataTable } from '@/kit/data-table';
import { Disclosure } from '@/kit/disclosure';
import { formatNumber, formatPercent } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Empty, Loaded } from '@/kit/states';
import { denominatorOf, rangeOf, rateHref } from './rates';
import { useReasonSwitch } from './reason-switch';

const MONTHLY_RATES = graphql(`
  query MonthlyRates($filter: FlagRateFilter) {
    flagRates(by: MONTH, filter: $filter) {
      ...Rate
      month
    }
  }
`);

type Month = RateFragment & { start: Date };

const monthName = (start: Date): string =>
  start.toLocaleDateString('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' });

function daysOf({ start }: Month): { from: string; to: string } {
  const end = new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + 1, 0));
  return { from: start.toISOString().slice(0, 10), to: end.toISOString().slice(0, 10) };
}

export function TrendPanel({
  title,
  filter,
}: {
  title: string;
  filter: FlagRateFilter;
}): ReactNode {
  const query = useApi(MONTHLY_RATES, { filter });
  const [use, reasonSwitch] = useReasonSwitch(query.data?.flagRates);
  return (
    <Panel title={title} actions={reasonSwitch}>
      <Loaded query={query}>
        {({ flagRates }) => {
          const months = flagRates.flatMap((rate) =>
            rate.use === use && rate.month && rate.assessed > 0
              ? { ...rate, start: new Date(rate.month) }
              : [],
          );
          if (months.length < 2)
            return (
              <Empty icon={ChartLine} title="No trend yet">
                A trend appears once there are results from two different months.
              </Empty>
            );
          return (
            <Stack gap="xs">
              <TrendChart months={months} />
              <Disclosure label="Figures by month">
                <DataTable
                  label={title}
                  rows={months}
                  columns={[
                    { header: 'Month', cell: ({ start }) => monthName(start) },
                    {
                      header: 'Flagged',
                      cell: (month) => (
                        <Anchor
                          component={Link}
                          prefetch={false}
                          href={rateHref(month, { ...filter, ...daysOf(month) })}
                        >
                          {formatNumber(month.flagged)} of {denominatorOf(month)}
                        </Anchor>
                      ),
                    },
                    { header: 'Likely range', numeric: true, cell: rangeOf },
                  ]}
                />
              </Disclosure>
            </Stack>
          );
        }}
      </Loaded>
    </Panel>
  );
}

function TrendChart({ months }: { months: readonly Month[] }): ReactNode {
  const figures = months.map(({ start, rate }) => `${monthName(start)} ${formatPercent(rate)}`);
  return (
    <Chart
      height={300}
      summary={`Share flagged by month: ${figures.join(', ')}.`}
      legend={[
        { mark: '●', color: SERIES.base, label: 'Share flagged' },
        { mark: '┃', color: SERIES.base, label: 'Likely range (95%)' },
      ]}
      options={(plot, width) => ({
        marginTop: 28,
        x: {
          type: 'utc',
          label: 'Month',
          labelAnchor: 'center',
          labelArrow: false,
          inset: 36,
          tickFormat: monthName,
          ticks: months
            .map(({ start }) => start)
            .filter((_, at) => at % Math.ceil((months.length * 90) / width) === 0),
        },
        y: {
          label: 'Flagged (%)',
          labelArrow: false,
          percent: true,
          zero: true,
          nice: true,
          grid: true,
          ticks: 5,
        },
        marks: [
          plot.ruleX(months, {
            x: 'start',
            y1: 'low',
            y2: 'high',
            stroke: SERIES.base,
            strokeWidth: 6,
            strokeOpacity: 0.35,
            strokeLinecap: 'round',
          }),
          plot.line(months, { x: 'start', y: 'rate', stroke: SERIES.base }),
          plot.dot(months, {
            x: 'start',
            y: 'rate',
            r: 4.5,
            fill: SERIES.base,
            tip: true,
            title: (month: Month) =>
              `${monthName(month.start)}: ${formatNumber(month.flagged)} of ${denominatorOf(month)}`,
          }),
        ],
      })}
    />
  );
}
