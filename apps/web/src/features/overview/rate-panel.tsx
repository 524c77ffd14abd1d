import { Anchor, Button } from '@mantine/core';
import { ChartNoAxesColumn } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagRateFilter, GroupRatesQuery } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatNumber, formatPercent, humanise } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Empty, Loaded } from '@/kit/states';
import { TableFoot } from '@/kit/table-foot';
import { ViewLink } from '@/kit/view-link';
import { USE_LABELS } from '../flags/flag-labels';
import { RateAxis, RateBar } from './rate-bar';
import { isComparable, rateHref, useOverallRates } from './rates';
import { useReasonSwitch } from './reason-switch';

const GROUP_RATES = graphql(`
  query GroupRates($by: FlagRateGrouping, $filter: FlagRateFilter, $top: Int) {
    flagRates(by: $by, filter: $filter, top: $top) {
      ...Rate
      school {
        id
        name
      }
      class {
        id
        name
      }
      test {
        id
        name
      }
      lesson {
        id
        name
      }
    }
  }
`);

type Row = GroupRatesQuery['flagRates'][number];

const SECTIONS = { SCHOOL: 'schools', CLASS: 'classes', TEST: 'tests', LESSON: 'lessons' };
const ROWS_AT_FIRST = 8;
const MORE_ROWS = 50;

interface RatePanelProps {
  by: keyof typeof SECTIONS;
  title: string;
  filter: FlagRateFilter;
}

export function RatePanel({ by, title, filter }: RatePanelProps): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  const query = useApi(GROUP_RATES, { by, filter, top: shown + 1 }, { keepPrevious: true });
  const [use, reasonSwitch] = useReasonSwitch(query.data?.flagRates);
  const overall = useOverallRates(filter).data?.flagRates.find((rate) => rate.use === use)?.rate;
  return (
    <Panel
      flush
      title={title}
      actions={reasonSwitch}
      description={use && !reasonSwitch && `Share flagged for ${USE_LABELS[use].toLowerCase()}.`}
    >
      <Loaded query={query}>
        {({ flagRates }) => {
          const rates = flagRates.filter((rate) => rate.use === use);
          if (rates.length === 0)
            return <Empty icon={ChartNoAxesColumn} title="Nothing has been analysed yet" />;
          const rows = rates.slice(0, shown);
          return (
            <>
              <DataTable
                label={title}
                rows={rows}
                columns={columnsFor(by, filter, rows, overall)}
              />
              <TableFoot
                note={`The dashed line is the overall ${formatPercent(overall)}. A range that crosses it may differ only by chance.`}
              >
                {' '}
                {rates.length > shown && (
                  <Button
                    size="xs"
                    variant="default"

                    onClick={() => setShown(shown + MORE_ROWS)}
                  >
                    Show more
                  </Button>
                )}
              </TableFoot>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

function columnsFor(
  by: keyof typeof SECTIONS,
  filter: FlagRateFilter,
  rows: readonly Row[],
  overall?: number | null,
): DataColumn<Row>[] {
  const noun = by.toLowerCase() as Lowercase<typeof by>;
  const scale =
    Math.ceil(
      100 * Math.max(0.01, overall ?? 0, ...rows.filter(isComparable).map(({ high }) => high ?? 0)),
    ) / 100;
  return [
    {
      header: humanise(by),
      cell: ({ [noun]: group }) =>
        group ? (
          <ViewLink section={SECTIONS[by]} id={group.id}>
            {group.name}
          </ViewLink>
        ) : (
          `No ${noun} given`
        ),
    },
    {
      header: 'Flagged',
      numeric: true,
      width: 1,
      cell: (row) => {
        const text = `${formatNumber(row.flagged)} of ${formatNumber(row.assessed)}`.replaceAll(
          ' ',
          '\u00A0',
        );
        const group = row[noun];
        if (!group || row.flagged === 0) return text;
        return (
          <Anchor
            component={Link}
            prefetch={false}
            href={rateHref(row, { ...filter, [`${noun}Id`]: group.id })}
          >
            {text}
          </Anchor>
        );
      },
    },
    {
      header: 'Rate',
      numeric: true,
      width: 1,
      cell: (row) => formatPercent(isComparable(row) ? row.rate : null),
    },
    {
      header: 'Likely range',
      heading: <RateAxis scale={scale} />,
      width: '32%',
      cell: (row) => <RateBar rate={row} scale={scale} overall={overall} />,
    },
  ];
}
