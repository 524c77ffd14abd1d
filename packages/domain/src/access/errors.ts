import { InputError } from '@earnest/core/common';

export type RequestErrorCode = 'INVALID' | 'NOT_FOUND' | 'CONFLICT';

/** A request that cannot be met as asked. `field` is the input at fault, where there is one. */
export class RequestError extends InputError {
  constructor(
    readonly code: RequestErrorCode,
    message: string,
    readonly field: readonly string[] = [],
  ) {
    super(message);
  }
}

export class NotSignedInError extends Error {
  constructor() {
    super('Sign in, or send an API token as "Authorization: Bearer …".');
  }
}

export class ForbiddenError extends Error {}

/** What a caller may not see is reported as absent, so that its existence is not given away. */
export function required<Found>(
  found: Found | null | undefined,
  noun: string,
  field: readonly string[] = [],
): Found {
  if (found == null) throw new RequestError('NOT_FOUND', `There is no such ${noun}.`, field);
  return found;
}

const LONGEST_NAME = 200;

export function cleanName(text: string, field: string): string {
  const name = text.trim();
  if (name !== '' && name.length <= LONGEST_NAME && !/\p{Cc}/u.test(name)) return name;
  throw new RequestError(
    'INVALID',
    `Give a ${field} of 1 to ${LONGEST_NAME} characters, on one line.`,
    [field],
  );
}

/** PostgreSQL can store neither NUL nor half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && !/\p{Surrogate}/u.test(text);
}
