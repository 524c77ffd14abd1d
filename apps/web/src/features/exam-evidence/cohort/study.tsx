import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatNumber, formatPercent } from '@/kit/format';
import { Panel } from '@/kit/page';
import { useUrlState } from '@/kit/url-state';
import type { SectionProps } from '../../runs/run-tables';
import { EvidenceScatter, type ScatterPoint } from './evidence-scatter';
import { RocCharts, type RocPoint } from './roc-chart';

type Condition = Record<'compromised' | 'advantaged_percent', number>;
type Outcome = Condition &
  Record<
    'honest' | 'advantaged' | 'roc_area_slr' | 'roc_area_bf' | 'share_found' | 'share_false',
    number
  >;
type Band = Record<'bayes_factor' | 'p_value', string> &
  Record<'compromised' | 'percent', number> & { advantaged: boolean };

const OUTCOME_COLUMNS: DataColumn<Outcome>[] = [
  { header: 'Exposed items', cell: (row) => formatNumber(row.compromised) },
  { header: 'With preknowledge', numeric: true, cell: (row) => formatNumber(row.advantaged) },
  { header: 'Without', numeric: true, cell: (row) => formatNumber(row.honest) },
  { header: 'Found by flags', numeric: true, cell: (row) => formatPercent(row.share_found, 0) },
  { header: 'Flags that were false', numeric: true, cell: (row) => formatPercent(row.share_false) },
  {
    header: 'ROC area, Bayes factor',
    numeric: true,
    cell: (row) => formatNumber(row.roc_area_bf, 2),
  },
  {
    header: 'ROC area, likelihood ratio',
    numeric: true,
    cell: (row) => formatNumber(row.roc_area_slr, 2),
  },
];

const nameOf = ({ compromised, advantaged_percent }: Condition): string =>
  `${compromised} items, ${advantaged_percent}%`;

export function Study({ rowsOf }: SectionProps): ReactNode {
  const [params, update] = useUrlState();
  const outcomes = rowsOf<Outcome>('study_conditions');
  const names = outcomes.map(nameOf);
  const chosen = names.find((name) => name === params.get('condition')) ?? names[0];
  const points = rowsOf<ScatterPoint & { advantaged: boolean }>('study_scatter');
  return (
    <>
      <Panel
        title="What could be detected"
        description="All preknowledge here is simulated. Flags are by the default rule, and ROC areas stop at a false alarm rate of 10%."
        flush
      >
        <DataTable label="Conditions" columns={OUTCOME_COLUMNS} rows={outcomes} />
      </Panel>
      <Panel
        title="ROC curves"
        actions={
          <NativeSelect
            aria-label="Condition"
            data={names}
            value={chosen}
            onChange={(event) => update({ condition: event.currentTarget.value })}
          />
        }
      >
        <RocCharts
          points={rowsOf<RocPoint & Condition>('study_roc').filter((row) => nameOf(row) === chosen)}
        />
      </Panel>
      <Panel
        title="Bayes factors against p-values"
        description="A random sample of all the simulated students."
      >
        <EvidenceScatter
          others={points.filter(({ advantaged }) => !advantaged)}
          cases={points.filter(({ advantaged }) => advantaged)}
          caseLabel="With preknowledge"
          x="p_value"
        />
      </Panel>
      {[false, true].map((advantaged) => (
        <Bands
          key={String(advantaged)}
          title={advantaged ? 'Students with preknowledge' : 'Students without preknowledge'}
          bands={rowsOf<Band>('study_bands').filter((band) => band.advantaged === advantaged)}
        />
      ))}
    </>
  );
}

/** One half of the paper's Table 3. */
function Bands({ title, bands }: { title: string; bands: readonly Band[] }): ReactNode {
  const pValues = [...new Set(bands.map((band) => band.p_value))];
  const percentIn = (row: Band, pValue: string): number | undefined =>
    bands.find(
      (band) =>
        band.compromised === row.compromised &&
        band.bayes_factor === row.bayes_factor &&
        band.p_value === pValue,
    )?.percent;
  return (
    <Panel title={title} description="Percentages, by Bayes factor and p-value." flush>
      <DataTable
        label={title}
        rows={bands.filter((band) => band.p_value === pValues[0])}
        columns={[
          { header: 'Exposed items', cell: (row) => row.compromised },
          { header: 'Bayes factor', cell: (row) => row.bayes_factor },
          ...pValues.map((pValue) => ({
            header: `p ${pValue}`,
            numeric: true,
            cell: (row: Band) => formatNumber(percentIn(row, pValue)),
          })),
        ]}
      />
    </Panel>
  );
}
