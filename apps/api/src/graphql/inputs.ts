type Unwrapped<Value> = Value extends { typename: string; id: infer Id } ? Id : Value;

export type Given<Input> = { [Name in keyof Input]?: Unwrapped<NonNullable<Input[Name]>> };

/** A filter as the domain takes it: nulls are left out, and global ids become internal ones. */
export function given<Input extends object>(input: Input | null | undefined): Given<Input> {
  const unwrap = (value: unknown): unknown =>
    typeof value === 'object' && value !== null && 'typename' in value && 'id' in value
      ? value.id
      : value;
  const entries = Object.entries(input ?? {}).filter(([, value]) => value != null);
  return Object.fromEntries(entries.map(([name, value]) => [name, unwrap(value)])) as Given<Input>;
}

/** The options of an input's `idempotencyKey` field. */
export const IDEMPOTENCY_KEY = {
  description:
    'Any text of yours that is unique to this request. Sent again within 7 days, the request is answered as before and nothing is done twice.',
};
