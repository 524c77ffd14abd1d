'use client';

import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagFilter } from '@/generated/graphql';
import { formatNumber, studentLabel } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page } from '@/kit/page';
import { Detail } from '@/kit/states';
import { useViewedId, viewHref } from '@/kit/url-state';
import { OutcomeBadge } from './outcome-badge';
import { ResultEvidence } from './result-evidence';

const RESULT = graphql(`
  query Result($id: ID!) {
    result(id: $id) {
      id
      rank
      status
      flagged
      lesson {
        id
        name
      }
      student {
        id
        name
        externalId
      }
      run {
        id
        kind
        method {
          title
        }
      }
    }
  }
`);

const FLAG_OF_RESULT = graphql(`
  query FlagOfResult($filter: FlagFilter) {
    flags(first: 1, filter: $filter) {
      nodes {
        id
      }
    }
  }
`);

/** A research run's result, or one that a newer run has replaced, has no flag to open. */
function OpenFlag({ filter }: { filter: FlagFilter }): ReactNode {
  const flag = useApi(FLAG_OF_RESULT, { filter }).data?.flags.nodes.at(0);
  return (
    flag && (
      <LinkButton variant="filled" href={viewHref('flags', flag.id)}>
        Open the flag
      </LinkButton>
    )
  );
}

export function ResultPage(): ReactNode {
  return (
    <Detail
      noun="result"
      query={useApi(RESULT, { id: useViewedId() })}
      select={({ result }) => result}
    >
      {({ id, rank, status, flagged, student, lesson, run }) => (
        <Page
          title={student ? studentLabel(student) : 'Result'}
          tabTitle="Result"
          description={`${lesson?.name ?? run.method.title} · number ${formatNumber(rank)} in its run by strength of evidence`}
          actions={
            <>
              <OutcomeBadge status={status} flagged={flagged} />
              {student && (
                <LinkButton href={viewHref('students', student.id)}>Student record</LinkButton>
              )}
              {student && flagged && (
                <OpenFlag filter={{ studentId: student.id, runId: run.id, lessonId: lesson?.id }} />
              )}
            </>
          }
        >
          <ResultEvidence resultId={id} kind={run.kind} />
        </Page>
      )}
    </Detail>
  );
}
