import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';

export function NewPasswordInput({ label = 'Password' }: { label?: string }): ReactNode {
  return (
    <TextInput
      name="password"
      type="password"
      label={label}
      description="At least 12 characters."
      autoComplete="new-password"
      minLength={12}
      required
      withAsterisk={false}
    />
  );
}
