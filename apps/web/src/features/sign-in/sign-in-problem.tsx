import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Callout } from '@/kit/tone';
import { useUrlState } from '@/kit/url-state';

const PROBLEMS = new Map([
  ['interrupted', 'That took too long, or was begun in another browser. Try again.'],
  ['provider', 'Your sign-in provider did not confirm who you are. Try again, or tell an admin.'],
  [
    'not-invited',
    'That account is not connected to anyone in Earnest. Open your invitation link first, or ask an admin for one.',
  ],
  ['disabled', 'This account is disabled. Ask an admin.'],
  ['link-spent', 'Your link has expired or has been used. Ask an admin for a new one.'],
  [
    'taken',
    'That account belongs to another person in Earnest. Sign out of your provider, then open your link again.',
  ],
]);

/** Why single sign-on sent the browser back here. */
export function SignInProblem(): ReactNode {
  const problem = PROBLEMS.get(useUrlState()[0].get('problem') ?? '');
  return (
    problem && (
      <Box mb="md">
        <Callout tone="serious">{problem}</Callout>
      </Box>
    )
  );
}
