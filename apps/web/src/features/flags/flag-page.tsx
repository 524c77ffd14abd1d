'use client';

import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { formatDay, studentLabel } from '@/kit/format';
import { Page } from '@/kit/page';
import { Detail } from '@/kit/states';
import { useViewedId } from '@/kit/url-state';
import { ResultEvidence } from '../results/result-evidence';
import { StatusBadge, StrengthBadge } from './flag-labels';

const FLAG = graphql(`
  query Flag($id: ID!) {
    flag(id: $id) {
      status
      strength
      supported
      occurredOn
      student {
        name
        externalId
      }
      school {
        name
      }
      test {
        name
      }
      lesson {
        name
      }
      result {
        id
        run {
          kind
        }
      }
    }
  }
`);

export function FlagPage(): ReactNode {
  return (
    <Detail noun="flag" query={useApi(FLAG, { id: useViewedId() })} select={({ flag }) => flag}>
      {(flag) => (
        <Page
          title={studentLabel(flag.student)}
          tabTitle="Flag"
          description={[
            (flag.test ?? flag.lesson)?.name,
            flag.school?.name,
            formatDay(flag.occurredOn),
          ]
            .filter(Boolean)
            .join(' · ')}
          back={{ href: '/flags', label: 'Flags' }}
          actions={
            <>
              <StrengthBadge {...flag} />
              <StatusBadge status={flag.status} />
            </>
          }
        >
          <ResultEvidence resultId={flag.result.id} kind={flag.result.run.kind} />
        </Page>
      )}
    </Detail>
  );
}
