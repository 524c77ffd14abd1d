import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { Disclosure } from '@/kit/disclosure';
import { Facts } from '@/kit/figures';
import { formatBayesFactor, formatNumber, NO_VALUE } from '@/kit/format';
import { Panel } from '@/kit/page';
import type { ExamResult, Sitting } from './evidence-query';
import { wordingFor, type Wording } from './wording';

type Answer = Sitting['items'][number];

/** Whether the evidence survives other priors and the loss of one answer, and what is at stake. */
export function HowSure({ result }: { result: ExamResult }): ReactNode {
  const { sittingEvidence: sitting, scoreDifference, run } = result;
  if (!sitting || !scoreDifference) return null;
  const { withoutOneItem, otherPriors, items } = sitting;
  const logs = otherPriors.map(({ logBf }) => logBf);
  const range = new Set([Math.min(...logs), Math.max(...logs)].map(formatBayesFactor));
  const wording = wordingFor(run.kind);
  return (
    <Panel
      title="How sure is this?"
      description="These figures weigh the scores alone. The Bayes factor says how many times better a higher ability explains the answers than an equal one. The probability above also allows for what is ordinary on this test, so go by that."
    >
      <Stack>
        <Facts
          figures={[
            {
              label: 'Bayes factor',
              value: formatBayesFactor(scoreDifference.logBf),
            },
            {
              label: 'Under other assumptions',
              value: [...range].join(' to '),
              note: `${logs.length} priors tried`,
            },
            {
              label: 'Without the most telling answer',
              value: withoutOneItem ? formatBayesFactor(withoutOneItem.logBf) : NO_VALUE,
              note: withoutOneItem && `Item ${withoutOneItem.itemId}`,
            },
            {
              label: 'Total score',
              value: formatNumber(sitting.score),
              note: `${wording.withoutSuspect}: ${formatNumber(sitting.scoreWithoutSuspect)}`,
            },
          ]}
        />
        <Disclosure label="Every answer, observed against expected">
          <DataTable
            label="Answers"
            columns={answerColumns(items, wording)}
            rows={items.toSorted((left, right) => Number(right.suspect) - Number(left.suspect))}
          />
        </Disclosure>
      </Stack>
    </Panel>
  );
}

function answerColumns(answers: readonly Answer[], wording: Wording): DataColumn<Answer>[] {
  const figures = [
    ['First score', 'firstScore', 0],
    ['Score', 'score', 0],
    ['Expected score', 'expectedScore', 2],
    ['Seconds', 'seconds', 0],
    ['Expected seconds', 'expectedSeconds', 0],
  ] as const;
  return [
    { header: 'Item', cell: ({ itemId }) => itemId },
    { header: 'Part', cell: ({ suspect }) => (suspect ? wording.suspect : wording.secure) },
    ...figures
      .filter(([, key]) => answers.some((answer) => answer[key] != null))
      .map(([header, key, digits]) => ({
        header,
        numeric: true,
        cell: (answer: Answer) => formatNumber(answer[key], digits),
      })),
  ];
}
