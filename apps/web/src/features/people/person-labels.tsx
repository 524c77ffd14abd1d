import { Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { PersonFragment, Role } from '@/generated/graphql';
import { humanise } from '@/kit/format';

graphql(`
  fragment Person on User {
    id
    name
    email
    role
    status
    hasPassword
    hasSingleSignOn
    schools {
      id
      name
    }
  }
`);

export const ROLES: Record<Role, string> = {
  REVIEWER: 'Reviews the students and flags of chosen schools.',
  PROGRAM: 'Imports data, starts runs and reads every result.',
  RESEARCHER: 'Runs analyses, and sees students only under pseudonyms.',
  ADMIN: 'Does everything, including managing people.',
};

interface RoleChoiceProps {
  roles?: readonly Role[];
  value: Role;
  onChange: (role: Role) => void;
}

export function RoleChoice({
  roles = Object.keys(ROLES) as Role[],
  value,
  onChange,
}: RoleChoiceProps): ReactNode {
  return (
    <Radio.Group label="Role" value={value} onChange={(role) => onChange(role as Role)}>
      <Stack gap="xs" mt={6}>
        {roles.map((role) => (
          <Radio key={role} value={role} label={humanise(role)} description={ROLES[role]} />
        ))}
      </Stack>
    </Radio.Group>
  );
}

export function schoolsInWords({ role, schools }: PersonFragment, most = 2): string {
  if (role !== 'REVIEWER') return 'All';
  const names = schools?.map(({ name }) => name) ?? [];
  const more = names.length > most ? ` and ${names.length - most} more` : '';
  return names.length === 0 ? 'None yet' : names.slice(0, most).join(', ') + more;
}
