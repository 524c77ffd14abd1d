'use client';

import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { formatNumber, studentLabel } from '@/kit/format';
import { Page } from '@/kit/page';
import { Detail } from '@/kit/states';
import { ToneBadge } from '@/kit/tone';
import { useViewedId } from '@/kit/url-state';
import { ResultEvidence } from './result-evidence';

const RESULT = graphql(`
  query Result($id: ID!) {
    result(id: $id) {
      id
      rank
      flagged
      student {
        name
        externalId
      }
      run {
        kind
        method {
          title
        }
      }
    }
  }
`);

export function ResultPage(): ReactNode {
  return (
    <Detail
      noun="result"
      query={useApi(RESULT, { id: useViewedId() })}
      select={({ result }) => result}
    >
      {({ id, rank, flagged, student, run }) => (
        <Page
          title={student ? studentLabel(student) : 'Result'}
          tabTitle="Result"
          description={`${run.method.title} · number ${formatNumber(rank)} in its run by strength of evidence`}
          actions={
            <ToneBadge tone={flagged ? 'caution' : 'good'}>
              {flagged ? 'Flagged' : 'Not flagged'}
            </ToneBadge>
          }
        >
          <ResultEvidence resultId={id} kind={run.kind} />
        </Page>
      )}
    </Detail>
  );
}
