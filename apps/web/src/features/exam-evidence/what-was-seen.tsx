import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount, formatNumber, formatPercent, formatProbability } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Notices } from '@/kit/tone';
import type { ExamResult, Sitting } from './evidence-query';
import { timeRatios, typicalRatio } from './time-chart';
import { wordingFor } from './wording';

export function WhatWasSeen({ result }: { result: ExamResult }): ReactNode {
  const { answerChanges, speedDifference, sittingEvidence: sitting, run } = result;
  const scoresAreWeak = ['none', 'weak'].includes(result.scoreDifference?.evidence ?? '');
  return (
    <Panel title="What was seen">
      <Stack gap="xs" maw={800}>
        {answerChanges ? (
          <Changes changes={answerChanges} chances={sitting?.honestChanges} />
        ) : (
          sitting && (run.kind === 'GAIN' ? <Gain {...sitting} /> : <Preknowledge {...sitting} />)
        )}
        {speedDifference && sitting && (
          <Text>
            The exposed items took{' '}
            <b>{formatPercent(typicalRatio(timeRatios(sitting.items), true), 0)}</b> of the time
            that this student’s pace on the others would suggest.
            {speedDifference.rapidGuesses > 0 &&
              ` ${formatCount(speedDifference.rapidGuesses, 'answer')} looked like hurried guesses, and count towards no flag.`}
          </Text>
        )}
        {speedDifference && scoresAreWeak && (result.posterior ?? 0) >= 0.5 && (
          <Text fw={560}>
            The scores alone are only weak evidence, so this rests mainly on speed. Familiarity with
            a topic or with the language of the test also affects speed.
          </Text>
        )}
        <Text>
          The probability that this is only chance and ordinary variation is{' '}
          <b>{formatProbability(1 - (result.posterior ?? 0))}</b>.
          {(result.posterior ?? 0) < 0.5 && <b> Chance is the likelier explanation.</b>}
        </Text>
        <Text c="dimmed" size="sm">
          A difference does not show its cause. {wordingFor(run.kind).caveat}
        </Text>
        <Notices
          tone="caution"
          title="Take extra care with this test"
          notices={run.cautions.map((message) => ({ message }))}
        />
      </Stack>
    </Panel>
  );
}

const outOf = ({ score, maxScore }: Sitting['secure']): string => `${score} of ${maxScore}`;

function Preknowledge({ secure, suspect }: Sitting): ReactNode {
  return (
    <Text>
      This student scored <b>{outOf(suspect)}</b> on the items that may have been exposed. Their
      work on the other items ({outOf(secure)}) would suggest about{' '}
      <b>{formatNumber(suspect.expectedScore)}</b>.
    </Text>
  );
}

function Gain({ secure, suspect }: Sitting): ReactNode {
  return (
    <Text>
      This student scored <b>{outOf(suspect)}</b> at the later sitting. Their earlier sitting (
      {outOf(secure)}), with the growth that is ordinary for these students, would suggest about{' '}
      <b>{formatNumber(suspect.expectedScore)}</b>.
    </Text>
  );
}

function Changes({
  changes,
  chances,
}: {
  changes: NonNullable<ExamResult['answerChanges']>;
  chances?: readonly number[] | null;
}): ReactNode {
  const usual = chances?.reduce((sum, chance, count) => sum + chance * count, 0);
  return (
    <Text>
      This answer sheet has {formatCount(changes.changes, 'changed answer')}. Of the{' '}
      {changes.firstWrong} that were wrong at first, <b>{changes.wrongToRight}</b> went from wrong
      to right.
      {usual !== undefined && (
        <>
          {' '}
          About <b>{formatNumber(usual)}</b> would be usual.
        </>
      )}
    </Text>
  );
}
