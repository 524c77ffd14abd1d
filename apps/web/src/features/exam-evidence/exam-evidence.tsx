import { Stack, Text } from '@mantine/core';
import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { Facts } from '@/kit/figures';
import {
  formatBayesFactor,
  formatNumber,
  formatProbability,
  formatPValue,
  humanise,
} from '@/kit/format';
import { Panel } from '@/kit/page';
import { Empty, Loaded } from '@/kit/states';
import { AbilityChart } from './ability-chart';
import { ItemChart } from './item-chart';

const EXAM_EVIDENCE = graphql(`
  query ExamEvidence($id: ID!) {
    result(id: $id) {
      status
      flagged
      posterior
      scoreDifference {
        theta1
        theta2
        slr
        pValue
        logBf
        evidence
      }
      sittingEvidence {
        secure {
          ...SetEvidence
        }
        suspect {
          ...SetEvidence
        }
        items {
          ...ItemEvidence
        }
      }
    }
  }
`);

export function ExamEvidence({ resultId }: { resultId: string }): ReactNode {
  return (
    <Loaded query={useApi(EXAM_EVIDENCE, { id: resultId })}>
      {({ result }) => {
        if (!result?.scoreDifference || !result.sittingEvidence) {
          return (
            <Panel>
              <Empty icon={CircleSlash} title="Not enough data">
                {humanise(result?.status ?? 'no answers')}, so there is nothing to compare.
              </Empty>
            </Panel>
          );
        }
        const { secure, suspect, items } = result.sittingEvidence;
        const { theta1, theta2, slr, pValue, logBf, evidence } = result.scoreDifference;
        return (
          <>
            <Panel title="What was seen">
              <Stack gap="xs" maw={800}>
                <Text>
                  This student scored{' '}
                  <b>
                    {suspect.score} of {suspect.maxScore}
                  </b>{' '}
                  on the items that may have been exposed. Their work on the other items (
                  {secure.score} of {secure.maxScore}) would suggest about{' '}
                  <b>{formatNumber(suspect.expectedScore)}</b>.
                </Text>
                <Text>
                  The probability that this is only chance and ordinary variation is{' '}
                  <b>{formatProbability(1 - (result.posterior ?? 0))}</b>.
                </Text>
                <Text c="dimmed" size="sm">
                  A difference does not show its cause. Recent study of those topics, a key with an
                  error, illness or running out of time can also produce one.
                </Text>
              </Stack>
            </Panel>
            <Panel
              title="Ability on each set of items"
              description="Lines show 95% intervals. The less they overlap, the less likely the difference is to be chance."
            >
              <AbilityChart secure={secure} suspect={suspect} />
            </Panel>
            <Panel
              title="Item by item"
              description="Each mark is one item, placed by how well this student would be expected to do on it."
            >
              <ItemChart items={items} />
            </Panel>
            <Panel title="Technical figures">
              <Facts
                figures={[
                  {
                    label: 'Bayes factor',
                    value: formatBayesFactor(logBf),
                    note: `Evidence: ${evidence}`,
                  },
                  {
                    label: 'Signed likelihood ratio',
                    value: formatNumber(slr, 2),
                    note: `One-sided p: ${formatPValue(pValue)}`,
                  },
                  { label: 'Ability on secure items', value: formatNumber(theta1, 2) },
                  { label: 'Ability on exposed items', value: formatNumber(theta2, 2) },
                ]}
              />
            </Panel>
          </>
        );
      }}
    </Loaded>
  );
}
