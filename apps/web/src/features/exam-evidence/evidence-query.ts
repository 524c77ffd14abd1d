import { graphql } from '@/generated';
import type { ExamEvidenceQuery } from '@/generated/graphql';

export const EXAM_EVIDENCE = graphql(`
  query ExamEvidence($id: ID!) {
    result(id: $id) {
      status
      posterior
      run {
        kind
        cautions
        peerRatios
      }
      scoreDifference {
        theta1
        theta2
        slr
        pValue
        logBf
        evidence
      }
      speedDifference {
        timeZ
        pCombined
        logBfJoint
        priority
        rapidGuesses
      }
      answerChanges {
        changes
        firstWrong
        wrongToRight
        edi
        ediCorrected
        pExact
        logBfTampering
      }
      unusualGain {
        logBfBeyondGrowth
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
        score
        scoreWithoutSuspect
        honestChanges
        otherPriors {
          secureVariance
          suspectVariance
          logBf
        }
        withoutOneItem {
          itemId
          logBf
        }
        rStar
        pLugannaniRice
        scoreZ
        waldZ
      }
    }
  }
`);

export type ExamResult = NonNullable<ExamEvidenceQuery['result']>;
export type Sitting = NonNullable<ExamResult['sittingEvidence']>;
