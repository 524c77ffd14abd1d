import { graphql } from '@/generated';
import type { GamingEvidenceQuery } from '@/generated/graphql';

export const GAMING_EVIDENCE = graphql(`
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

export type Result = NonNullable<GamingEvidenceQuery['result']>;
export type Evidence = NonNullable<Result['gamingEvidence']>;
