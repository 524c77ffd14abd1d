import { graphql } from '@/generated';
import type { RunNameFragment } from '@/generated/graphql';
import { formatDay } from '@/kit/format';

graphql(`
  fragment RunName on Run {
    id
    analysisVersion
    analysis {
      id
      name
    }
    cohort {
      id
      name
    }
    dataset {
      name
      takenOn
    }
    parametersRun {
      id
    }
  }
`);

export const WHOLE_DATASET = 'Whole dataset';

export function compareHref(runs: readonly { id: string }[]): string {
  return `/analyses/compare?${new URLSearchParams({ runs: runs.map(({ id }) => id).join(',') })}`;
}

const DISTINCTIONS: ((run: RunNameFragment) => string)[] = [
  ({ dataset }) => dataset?.name ?? 'simulated data',
  ({ dataset }) => (dataset ? formatDay(dataset.takenOn) : ''),
  ({ analysis }) => analysis?.name ?? '',
  ({ analysisVersion }) => (analysisVersion ? `version ${analysisVersion}` : ''),
  ({ cohort, parametersRun }) => (cohort && !parametersRun ? 'own parameters' : ''),
];

/** For each run's id, its cohort and just enough more to tell it from the others. */
export function runLabels(runs: readonly RunNameFragment[]): Map<string, string> {
  let labels = runs.map(({ cohort }) => cohort?.name ?? WHOLE_DATASET);
  DISTINCTIONS.forEach((distinction, step) => {
    const before = labels;
    labels = before.map((label, at) => {
      // Different data always deserves a mention.
      const rivals = runs.filter((_, other) => step === 0 || before[other] === label);
      const mark = distinction(runs[at]);
      return mark && rivals.some((run) => distinction(run) !== mark) ? `${label}, ${mark}` : label;
    });
  });
  return new Map(
    labels.map((label, at) => {
      const earlier = labels.slice(0, at).filter((other) => other === label).length;
      return [runs[at].id, earlier > 0 ? `${label} (${earlier + 1})` : label];
    }),
  );
}
