import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';

/** A form whose inputs are read by name when it is sent, and keep their values if that fails. */
export function Form({
  onSubmit,
  children,
}: {
  onSubmit: (form: FormData) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      <Stack>{children}</Stack>
    </form>
  );
}

export function textIn(form: FormData, name: string): string {
  return String(form.get(name) ?? '');
}
