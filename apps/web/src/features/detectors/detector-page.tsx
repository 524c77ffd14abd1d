'use client';

import { Box, Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { DetectorQuery } from '@/generated/graphql';
import { Disclosure } from '@/kit/disclosure';
import { Facts } from '@/kit/figures';
import { formatMoment, formatNumber, formatPercent, NO_VALUE } from '@/kit/format';
import { LongTable } from '@/kit/long-table';
import { Page, Panel } from '@/kit/page';
import { Detail } from '@/kit/states';
import { ActionError, Callout } from '@/kit/tone';
import { useViewedId } from '@/kit/url-state';
import { isUnfinished } from '../runs/run-status';
import { ApplyDetector } from './apply-detector';
import { METHOD_LABELS } from './detector-list-page';
import { startRun } from './start-run';
import { Formula, TrainingFigures } from './training-findings';
import { TransferFindings } from './transfer-findings';

const DETECTOR = graphql(`
  query Detector($id: ID!) {
    detector(id: $id) {
      name
      version
      method
      createdAt
      formula
      flagRate
      scoresLogs
      trainedOnLessons
      trainingSize
      definition
      file
      terms {
        name
        weight
        meaning
      }
      run {
        summary
        settings
        dataset {
          id
        }
      }
      transferRun {
        id
        status
        error
      }
    }
  }
`);

type Detector = NonNullable<DetectorQuery['detector']>;

export function DetectorPage(): ReactNode {
  const query = useApi(
    DETECTOR,
    { id: useViewedId() },
    { pollWhile: ({ detector }) => isUnfinished(detector?.transferRun) },
  );
  return (
    <Detail noun="detector" query={query} select={({ detector }) => detector}>
      {(detector) => (
        <Page
          title={detector.name}
          description={`Version ${detector.version} · ${METHOD_LABELS[detector.method]} · ${detector.run ? 'trained' : 'imported'} ${formatMoment(detector.createdAt)}`}
          back={{ href: '/detectors', label: 'Detectors' }}
          actions={
            <Button
              component="a"
              variant="default"
              download={`${detector.name} v${detector.version}.json`}
              href={`data:application/json;charset=utf-8,${encodeURIComponent(detector.file)}`}
            >
              Export
            </Button>
          }
        >
          {detector.run && <TrainingFigures summary={detector.run.summary} />}
          <FormulaPanel detector={detector} />
          {detector.scoresLogs ? (
            <>
              <Transfer detector={detector} />
              <ApplyDetector definition={detector.definition} />
            </>
          ) : (
            <Callout tone="neutral">
              It was trained on a table of features, so it cannot score a tutor log.
            </Callout>
          )}
        </Page>
      )}
    </Detail>
  );
}

function FormulaPanel({ detector }: { detector: Detector }): ReactNode {
  return (
    <Panel
      title="Formula"
      description="It scores each action. A student’s gaming rate is the mean over their actions."
    >
      <Stack>
        <Formula>{detector.formula}</Formula>
        <Facts
          columns={3}
          figures={[
            { label: 'Flags from a rate of', value: formatPercent(detector.flagRate) },
            { label: 'Observed student-lessons', value: formatNumber(detector.trainingSize) },
            { label: 'Trained on', value: detector.trainedOnLessons.join(', ') || NO_VALUE },
          ]}
        />
        <Disclosure label="What each term means">
          <LongTable
            label="Terms"
            rows={detector.terms}
            columns={[
              { header: 'Term', cell: ({ name }) => name },
              {
                header: 'Weight',
                numeric: true,
                cell: ({ weight }) => weight.toPrecision(3).replace('-', '−'),
              },
              { header: 'Meaning', cell: ({ meaning }) => meaning ?? NO_VALUE },
            ]}
          />
        </Disclosure>
      </Stack>
    </Panel>
  );
}

function Transfer({ detector: { run, transferRun } }: { detector: Detector }): ReactNode {
  const start = useAction(() => {
    const settings = { ...(run?.settings as object), folds: undefined };
    return startRun({ kind: 'GAMING_TRANSFER', datasetId: run?.dataset?.id, settings });
  });
  if (transferRun?.status === 'SUCCEEDED') return <TransferFindings runId={transferRun.id} />;
  if (!run)
    return (
      <Callout tone="neutral">
        It was imported, so how well it suits your lessons has not been measured here.
      </Callout>
    );
  return (
    <Panel title="Does it transfer to a new lesson?">
      <Stack gap="sm">
        <Text size="sm">
          A detector does best on the lessons that it was trained on. The transfer study trains it
          again with each lesson left out.
        </Text>
        {transferRun?.error && <Callout tone="caution">{transferRun.error}</Callout>}
        <ActionError error={start.error} />
        <Box>
          <Button
            variant="default"
            loading={start.isPending || isUnfinished(transferRun)}
            onClick={() => start.mutate()}
          >
            Run the transfer study
          </Button>
        </Box>
      </Stack>
    </Panel>
  );
}
