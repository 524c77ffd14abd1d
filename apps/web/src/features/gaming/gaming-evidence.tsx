import { List, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { Disclosure } from '@/kit/disclosure';
import {
  formatCount,
  formatNumber,
  formatPercent,
  formatProbability,
  humanise,
} from '@/kit/format';
import { Panel } from '@/kit/page';
import { Loaded } from '@/kit/states';
import { Callout } from '@/kit/tone';
import { ViewLink } from '@/kit/view-link';
import { ActionReplay, ActionTable } from './action-replay';
import { ActionTimeline } from './action-timeline';
import { gamedStretches, looksGamed, type Action } from './actions';
import { GAMING_EVIDENCE, type Evidence, type Result } from './evidence-query';
import { GamingSignals } from './gaming-signals';

export function GamingEvidence({ resultId }: { resultId: string }): ReactNode {
  return (
    <Loaded query={useApi(GAMING_EVIDENCE, { id: resultId })}>
      {({ result }) =>
        result?.gamingEvidence ? (
          <>
            <InWords result={result} evidence={result.gamingEvidence} />
            <Timeline actions={result.gamingEvidence.actions} />
            <GamingSignals result={result} evidence={result.gamingEvidence} />
          </>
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
  const chance = (result.values as { p_value?: number }).p_value;
  const gamed = actions.filter(looksGamed);
  const countOn = (skill: string): number =>
    gamed.filter((action) => action.skill === skill).length;
  const skills = [...new Set(gamed.map(({ skill }) => skill))]
    .sort((a, b) => countOn(b) - countOn(a))
    .slice(0, 3);
  return (
    <Panel title="What was seen">
      <Stack gap="xs">
        <Text fw={560}>
          {result.flagged
            ? 'This student may need help with this lesson.'
            : 'This work is not flagged.'}
        </Text>
        <Text>
          {formatCount(longSteps, 'step')} took three or more tries or hints. On{' '}
          {formatNumber(rushedSteps)} of them the student went much faster than is usual, both for
          the step and for themselves. About {formatPercent(result.gamingRate, 0)} of their{' '}
          {formatCount(actions.length, 'action')} look like guessing or clicking through hints.
        </Text>
        {result.flagged && chance != null && (
          <Text>
            In this lesson, rushing up to {formatPercent(evidence.rushAllowance, 0)} of such steps
            is ordinary. At that rate, the probability of rushing so many by chance is{' '}
            <b>{formatProbability(chance)}</b>.
          </Text>
        )}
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
