import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { RunStartInput } from '@/generated/graphql';

const START_DETECTOR_RUN = graphql(`
  mutation StartDetectorRun($input: RunStartInput!) {
    runStart(input: $input) {
      run {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

/** Gives the new run's id. */
export async function startRun(input: RunStartInput): Promise<string> {
  return (await mutate(START_DETECTOR_RUN, { input })).run?.id ?? '';
}
