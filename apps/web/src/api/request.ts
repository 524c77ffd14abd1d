import type { TypedDocumentString } from '@/generated/graphql';
import { recordsHeader } from './records-choice';

export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

export interface ErrorBody {
  errors?: { message: string; extensions?: { code?: string } }[];
}

export const UNREACHABLE = new ApiError(
  'Earnest cannot be reached. Check your connection, then try again.',
  'UNREACHABLE',
);

export function errorIn({ errors }: ErrorBody): ApiError | undefined {
  return errors && new ApiError(errors[0].message, errors[0].extensions?.code ?? 'UNKNOWN');
}

export async function request<Data, Variables>(
  document: TypedDocumentString<Data, Variables>,
  variables?: Variables,
): Promise<Data> {
  const body = (await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...recordsHeader() },
    body: JSON.stringify({ query: document.toString(), variables }),
  })
    .then((response) => response.json())
    .catch(() => Promise.reject(UNREACHABLE))) as ErrorBody & { data: Data };
  const error = errorIn(body);
  if (error) throw error;
  return body.data;
}

type Payload = { userErrors: { message: string; code?: string }[] };

/** Sends a document with one mutation and returns its payload. A refusal is thrown. */
export async function mutate<Data extends Record<string, Payload>, Variables>(
  document: TypedDocumentString<Data, Variables>,
  variables?: Variables,
): Promise<Data[keyof Data]> {
  const [payload] = Object.values(await request(document, variables)) as Data[keyof Data][];
  const [refusal] = payload.userErrors;
  if (refusal) throw new ApiError(refusal.message, refusal.code ?? 'INVALID');
  return payload;
}
