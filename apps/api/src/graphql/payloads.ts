import type { FieldMap, ObjectFieldBuilder, ObjectRef } from '@pothos/core';
import { InputError } from '@earnest/core/common';
import { RequestError, type RequestErrorCode } from '@earnest/domain/access';
import { builder, type Types } from './builder';

interface UserError {
  code: RequestErrorCode;
  message: string;
  field: readonly string[];
}

export type Payload<Shape> = Partial<Shape> & { userErrors: UserError[] };

const UserErrorCode = builder.enumType('UserErrorCode', {
  description: 'Why a mutation was refused.',
  values: {
    INVALID: { description: 'The input is not acceptable as it stands.' },
    NOT_FOUND: { description: 'Something that it names does not exist, or you may not see it.' },
    CONFLICT: { description: 'Things have changed since you last looked. Read again and decide.' },
  },
});

const UserErrorType = builder.objectRef<UserError>('UserError').implement({
  description: 'A fault in a request that the caller can put right.',
  fields: (t) => ({
    code: t.expose('code', { type: UserErrorCode, description: 'The kind of fault.' }),
    message: t.exposeString('message', {
      description: 'The cause and the remedy, fit to show to a person.',
    }),
    field: t.exposeStringList('field', {
      description: 'The path to the input field at fault. Empty if no one field is.',
    }),
  }),
});

/** What a mutation returns: its own fields, which are null when it was refused, and `userErrors`. */
export function payloadType<Shape extends object>(
  name: string,
  fields: (t: ObjectFieldBuilder<Types, Payload<Shape>>) => FieldMap,
): ObjectRef<Types, Payload<Shape>> {
  return builder.objectRef<Payload<Shape>>(`${name}Payload`).implement({
    description: 'The outcome of a mutation. If `userErrors` is not empty, nothing was changed.',
    fields: (t) => ({
      ...fields(t as ObjectFieldBuilder<Types, Payload<Shape>>),
      userErrors: t.field({
        type: [UserErrorType],
        description: 'Why it was refused, if it was.',
        resolve: ({ userErrors }) => userErrors,
      }),
    }),
  });
}

export async function withUserErrors<Shape extends object>(
  change: () => Promise<Shape>,
): Promise<Payload<Shape>> {
  try {
    return { ...(await change()), userErrors: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, field } =
      error instanceof RequestError ? error : { code: 'INVALID' as const, field: [] };
    return { userErrors: [{ code, field, message: error.message }] } as Payload<Shape>;
  }
}
