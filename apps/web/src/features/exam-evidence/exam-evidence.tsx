import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { humanise } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Empty, Loaded } from '@/kit/states';
import { AbilityChart } from './ability-chart';
import { ChangeChart } from './change-chart';
import { EXAM_EVIDENCE, type ExamResult, type Sitting } from './evidence-query';
import { HowSure } from './how-sure';
import { ItemChart } from './item-chart';
import { PeerPanel } from './peer-panel';
import { TechnicalFigures } from './technical-figures';
import { TimeChart } from './time-chart';
import { WhatWasSeen } from './what-was-seen';
import { wordingFor } from './wording';

export function ExamEvidence({ resultId }: { resultId: string }): ReactNode {
  return (
    <Loaded query={useApi(EXAM_EVIDENCE, { id: resultId })}>
      {({ result }) =>
        result?.status === 'ok' ? (
          <>
            <WhatWasSeen result={result} />
            {result.sittingEvidence && <Charts result={result} sitting={result.sittingEvidence} />}
            <HowSure result={result} />
            <TechnicalFigures result={result} />
          </>
        ) : (
          <Panel>
            <Empty icon={CircleSlash} title="Not enough data">
              {humanise(result?.status ?? 'no answers')}, so there is nothing to compare.
            </Empty>
          </Panel>
        )
      }
    </Loaded>
  );
}

function Charts({ result, sitting }: { result: ExamResult; sitting: Sitting }): ReactNode {
  const { secure, suspect, items, honestChanges } = sitting;
  const wording = wordingFor(result.run.kind);
  return (
    <>
      {honestChanges && result.answerChanges && (
        <Panel
          title="Against ordinary changes"
          description="How many answers are usually put right by students with as many wrong at first, and as many other changes."
        >
          <ChangeChart chances={honestChanges} observed={result.answerChanges.wrongToRight} />
        </Panel>
      )}
      <Panel
        title="Ability shown on each part"
        description="Lines show 95% intervals. The less they overlap, the less likely the difference is to be chance."
      >
        <AbilityChart secure={secure} suspect={suspect} wording={wording} />
      </Panel>
      {!honestChanges && result.scoreDifference && (
        <PeerPanel
          own={result.scoreDifference.slr}
          peers={result.run.peerRatios}
          wording={wording}
        />
      )}
      <Panel
        title="Item by item"
        description="Each mark is one item. Filled marks on the left are the surprises: full marks on items that should have been hard for this student."
      >
        <ItemChart items={items} wording={wording} />
      </Panel>
      {result.speedDifference && (
        <Panel
          title="Time on each item"
          description="Compared with the usual time for the item at this student’s own pace. Speed alone never raises a flag."
        >
          <TimeChart items={items} wording={wording} />
        </Panel>
      )}
    </>
  );
}
