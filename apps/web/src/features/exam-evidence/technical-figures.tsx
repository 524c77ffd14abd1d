import type { ReactNode } from 'react';
import { Facts, type Figure } from '@/kit/figures';
import { formatBayesFactor, formatNumber, formatPValue } from '@/kit/format';
import { Panel } from '@/kit/page';
import type { ExamResult } from './evidence-query';
import { wordingFor } from './wording';

export function TechnicalFigures({ result }: { result: ExamResult }): ReactNode {
  const {
    scoreDifference: scores,
    speedDifference: speed,
    answerChanges: changes,
    unusualGain,
    sittingEvidence: sitting,
  } = result;
  const wording = wordingFor(result.run.kind);
  const statistic = (label: string, value?: number | null, p?: number | null): Figure[] =>
    value == null
      ? []
      : [{ label, value: formatNumber(value, 2), note: p != null && `p: ${formatPValue(p)}` }];
  const factor = (label: string, log?: number, p?: number): Figure[] =>
    log === undefined
      ? []
      : [
          {
            label,
            value: formatBayesFactor(log),
            note: p !== undefined && `Combined test, p: ${formatPValue(p)}`,
          },
        ];
  return (
    <Panel title="Technical figures" description="Every p-value is one-sided.">
      <Facts
        figures={[
          factor('Bayes factor against ordinary changes', changes?.logBfTampering),
          factor('Bayes factor against ordinary growth', unusualGain?.logBfBeyondGrowth),
          factor('Bayes factor with times', speed?.logBfJoint, speed?.pCombined),
          statistic('Time statistic', speed?.timeZ),
          statistic('Erasure detection index', changes?.edi, changes?.pExact),
          statistic('Corrected erasure index', changes?.ediCorrected),
          statistic(`Ability: ${wording.secure.toLowerCase()}`, scores?.theta1),
          statistic(`Ability: ${wording.suspect.toLowerCase()}`, scores?.theta2),
          statistic('Signed likelihood ratio', scores?.slr, scores?.pValue),
          statistic('r* (Lugannani–Rice p)', sitting?.rStar, sitting?.pLugannaniRice),
          statistic('Score statistic', sitting?.scoreZ),
          statistic('Wald statistic', sitting?.waldZ),
        ].flat()}
      />
    </Panel>
  );
}
