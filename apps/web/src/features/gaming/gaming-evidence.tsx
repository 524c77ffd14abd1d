import { List, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { GamingEvidenceQuery } from '@/generated/graphql';
import { DataTable } from '@/kit/data-table';
import { Disclosure } from '@/kit/disclosure';
import { Facts } from '@/kit/figures';
import { formatCount, formatNumber, formatPercent, formatPValue, humanise } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Loaded } from '@/kit/states';
import { Callout } from '@/kit/tone';
import { ViewLink } from '@/kit/view-link';
import { ActionReplay, ActionTable } from './action-replay';
import { ActionTimeline } from './action-timeline';
import { gamedStretches, looksGamed, type Action } from './actions';

const GAMING_EVIDENCE = graphql(`
  query GamingEvidence($id: ID!) {
    result(id: $id) {
      status
      flagged
      gamingRate
      values
      lesson {
        id
        name
      }
      gamingEvidence {
        longSteps
        rushedSteps
        rushAllowance
        flagRate
        signals {
          name
          description
          actions
        }
        actions {
          ...TutorAction
        }
      }
    }
  }
`);

type Result = NonNullable<GamingEvidenceQuery['result']>;
type Evidence = NonNullable<Result['gamingEvidence']>;

export function GamingEvidence({ resultId }: { resultId: string }): ReactNode {
  return (
    <Loaded query={useApi(GAMING_EVIDENCE, { id: resultId })}>
      {({ result }) =>
        result?.gamingEvidence ? (
          <Stack gap="lg">
            <InWords result={result} evidence={result.gamingEvidence} />
            <Timeline actions={result.gamingEvidence.actions} />
            <Signals result={result} evidence={result.gamingEvidence} />
          </Stack>
        ) : (
          <Callout tone="neutral" title="There is no result">
            {humanise(result?.status ?? 'not available')}. This says nothing about how the student
            worked.
          </Callout>
        )
      }
    </Loaded>
  );
}

function InWords({ result, evidence }: { result: Result; evidence: Evidence }): ReactNode {
  const { longSteps, rushedSteps, actions } = evidence;
  const gamed = actions.filter(looksGamed);
  const countOn = (skill: string): number =>
    gamed.filter((action) => action.skill === skill).length;
  const skills = [...new Set(gamed.map(({ skill }) => skill))]
    .sort((a, b) => countOn(b) - countOn(a))
    .slice(0, 3);
  return (
    <Panel
      title={
        result.flagged ? 'This student may need help with this lesson' : 'This work is not flagged'
      }
    >
      <Stack gap="xs">
        <Text>
          {formatCount(longSteps, 'step')} took three or more tries or hints. On{' '}
          {formatNumber(rushedSteps)} of them the student went much faster than is usual, both for
          the step and for themselves. About {formatPercent(result.gamingRate, 0)} of their{' '}
          {formatCount(actions.length, 'action')} look like guessing or clicking through hints.
        </Text>
        {result.flagged && (
          <>
            <Text c="dimmed" size="sm">
              Students often do this when they are stuck, frustrated or bored. A log cannot tell
              which, so this is a reason to talk, not to discipline.
            </Text>
            <List size="sm">
              <List.Item>Ask the student to talk you through one of the steps below.</List.Item>
              {skills.length > 0 && (
                <List.Item>Check how well they know: {skills.join('; ')}.</List.Item>
              )}
              {result.lesson && (
                <List.Item>
                  See whether others do the same in{' '}
                  <ViewLink section="lessons" id={result.lesson.id}>
                    {result.lesson.name}
                  </ViewLink>
                  . The step itself may need fixing.
                </List.Item>
              )}
            </List>
          </>
        )}
      </Stack>
    </Panel>
  );
}

function Timeline({ actions }: { actions: readonly Action[] }): ReactNode {
  const [index, setIndex] = useState(0);
  const stretches = gamedStretches(actions);
  const shown = stretches.at(index);
  return (
    <Panel
      title="The lesson, action by action"
      description="Lower marks are quicker. The outlined stretch is listed below."
    >
      <ActionTimeline actions={actions} stretches={stretches} shown={shown} />
      {shown && (
        <ActionReplay
          actions={actions.slice(shown.first, shown.end)}
          index={index}
          count={stretches.length}
          onIndex={setIndex}
        />
      )}
      <Disclosure label="Every action">
        <ActionTable label="Every action" actions={actions} />
      </Disclosure>
    </Panel>
  );
}

function Signals({ result, evidence }: { result: Result; evidence: Evidence }): ReactNode {
  const { signals, flagRate, rushedSteps, longSteps, rushAllowance } = evidence;
  const values = result.values as { p_value?: number; pattern_clips: number };
  const trained = flagRate != null;
  return (
    <Panel
      title={trained ? 'Terms that fired' : 'Patterns that fired'}
      description={
        trained
          ? 'The terms of the trained detector that did most to mark each action.'
          : 'Students who are struggling show these too, so a pattern counts only together with haste.'
      }
    >
      <Stack>
        {signals.length > 0 && (
          <DataTable
            label="What fired"
            rows={signals}
            columns={[
              { header: trained ? 'Term' : 'Pattern', cell: ({ name }) => humanise(name) },
              { header: 'Meaning', cell: ({ description }) => description },
              { header: 'Actions', numeric: true, cell: ({ actions }) => formatNumber(actions) },
            ]}
          />
        )}
        <Facts
          figures={[
            {
              label: 'Gaming rate',
              value: formatPercent(result.gamingRate),
              note: trained && `flagged from ${formatPercent(flagRate)}`,
            },
            {
              label: 'Rushed steps',
              value: `${rushedSteps} of ${longSteps}`,
              note: `the lesson allows for ${formatPercent(rushAllowance, 0)}`,
            },
            { label: 'Clips with a pattern', value: formatNumber(values.pattern_clips) },
            ...(values.p_value == null
              ? []
              : [{ label: 'p-value of the rushing', value: formatPValue(values.p_value) }]),
          ]}
        />
      </Stack>
    </Panel>
  );
}
