import {
  buildClientSchema,
  getIntrospectionQuery,
  type GraphQLSchema,
  type IntrospectionQuery,
} from 'graphql';
import { chosenRecords } from '@/api/records-choice';
import { errorIn, UNREACHABLE, type ErrorBody } from '@/api/request';

export interface Answer {
  body: ErrorBody & { data?: unknown };
  status: number;
  milliseconds: number;
}

/** The whole answer, since in the explorer errors are as much of interest as data. */
export async function sendQuery(query: string, variablesText = ''): Promise<Answer> {
  const records = chosenRecords();
  const started = performance.now();
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(records && { 'Earnest-Records': records }) },
    body: JSON.stringify({ query, variables: parseVariables(variablesText) }),
  }).catch(() => Promise.reject(UNREACHABLE));
  const body = (await response.json().catch(() => Promise.reject(UNREACHABLE))) as Answer['body'];
  return { body, status: response.status, milliseconds: Math.round(performance.now() - started) };
}

export async function fetchSchema(): Promise<GraphQLSchema> {
  const { body } = await sendQuery(getIntrospectionQuery());
  const error = errorIn(body);
  if (error) throw error;
  return buildClientSchema(body.data as IntrospectionQuery);
}

function parseVariables(text: string): unknown {
  try {
    return JSON.parse(text.trim() || '{}');
  } catch (cause) {
    throw new Error('The variables are not valid JSON. Write them as {"first": 5}.', { cause });
  }
}
