import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { TypedDocumentString } from '@/generated/graphql';
import { request } from './request';

const POLL_MS = 500;

interface ApiOptions<Data> {
  enabled?: boolean;
  /** Asks again every half second while this holds. */
  pollWhile?: (data: Data) => boolean;
  /** For a list: keeps showing the last page while the next one loads. */
  keepPrevious?: boolean;
}

export function useApi<Data, Variables>(
  document: TypedDocumentString<Data, Variables>,
  variables?: NoInfer<Variables>,
  { enabled, pollWhile, keepPrevious }: ApiOptions<NoInfer<Data>> = {},
): UseQueryResult<Data> {
  return useQuery<Data>({
    queryKey: [document.toString(), variables],
    queryFn: () => request(document, variables),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: ({ state }) => (state.data && pollWhile?.(state.data) ? POLL_MS : false),
  });
}

/** Something that the user does. Afterwards, everything on the page is read again. */
export function useAction<Outcome, Input = void>(
  act: (input: Input) => Promise<Outcome>,
): UseMutationResult<Outcome, Error, Input> {
  const client = useQueryClient();
  return useMutation({ mutationFn: act, onSettled: () => void client.invalidateQueries() });
}
