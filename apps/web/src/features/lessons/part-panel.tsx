import type { ReactNode } from 'react';
import type { LessonPartFragment } from '@/generated/graphql';
import { Disclosure } from '@/kit/disclosure';
import { formatNumber, formatPercent } from '@/kit/format';
import { LongTable } from '@/kit/long-table';
import { Panel } from '@/kit/page';
import { GamingBars } from './gaming-bars';

const MOST_BARS = 10;
/** With fewer students, one of them can put a part at the top. */
const FEWEST_STUDENTS = 5;

export function PartPanel({
  noun,
  parts,
  overall,
}: {
  noun: string;
  parts: readonly LessonPartFragment[];
  overall: number;
}): ReactNode {
  const plural = `${noun.toLowerCase()}s`;
  const bars = parts.filter(({ students }) => students >= FEWEST_STUDENTS).slice(0, MOST_BARS);
  return (
    <Panel
      title={`By ${noun.toLowerCase()}`}
      description={`The most gamed ${plural}, among those met by ${FEWEST_STUDENTS} or more students.`}
    >
      {bars.length > 0 && <GamingBars bars={bars} overall={overall} />}
      <Disclosure label={`All ${formatNumber(parts.length)} ${plural}`}>
        <LongTable
          label={`All ${plural}`}
          rows={parts}
          columns={[
            { header: noun, cell: ({ name }) => name },
            { header: 'Students', numeric: true, cell: ({ students }) => formatNumber(students) },
            { header: 'Actions', numeric: true, cell: ({ actions }) => formatNumber(actions) },
            {
              header: 'Gaming rate',
              numeric: true,
              cell: ({ gamingRate }) => formatPercent(gamingRate),
            },
          ]}
        />
      </Disclosure>
    </Panel>
  );
}
