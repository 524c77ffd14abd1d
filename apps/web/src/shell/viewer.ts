import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { ViewerQuery } from '@/generated/graphql';

export const VIEWER = graphql(`
  query Viewer {
    viewer {
      name
      role
      permissions
      sample
      sampleAvailable
    }
  }
`);

export type Viewer = NonNullable<ViewerQuery['viewer']>;

/** Decides what to show. What is allowed is decided by the API. */
export function useMay(): (permission: string) => boolean {
  const { data } = useApi(VIEWER, undefined, { enabled: false });
  return (permission) => data?.viewer?.permissions.includes(permission) ?? false;
}
