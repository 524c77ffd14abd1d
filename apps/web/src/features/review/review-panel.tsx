import { Button, Divider, Group, Stack, Text } from '@mantine/core';
import { ArrowRight } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagRowFragment } from '@/generated/graphql';
import { Facts } from '@/kit/figures';
import { LinkButton } from '@/kit/link-button';
import { Panel } from '@/kit/page';
import { viewHref } from '@/kit/url-state';
import { useMay } from '@/shell/viewer';
import { DECIDED, StatusBadge, StrengthBadge } from '../flags/flag-labels';
import { AssignForm } from './assign-form';
import { StepForm, type Step } from './step-form';
import { GUIDANCE, OPEN_GAMING_GUIDANCE, STEPS } from './steps';

const NEXT_OPEN = graphql(`
  query NextOpenFlag($kind: FlagKind) {
    flags(first: 2, filter: { kind: $kind, statuses: [OPEN] }) {
      nodes {
        id
      }
    }
  }
`);

export function ReviewPanel({ flag }: { flag: FlagRowFragment }): ReactNode {
  const may = useMay();
  const gaming = flag.kind === 'GAMING';
  return (
    <Panel title={gaming ? 'Follow-up' : 'Review'}>
      <Stack>
        <Facts
          columns={2}
          figures={[
            {
              label: 'Status',
              value: (
                <span role="status">
                  <StatusBadge status={flag.status} />
                </span>
              ),
            },
            { label: 'Evidence', value: <StrengthBadge {...flag} /> },
            ...(may('flags:review')
              ? []
              : [{ label: 'Assignee', value: flag.assignee?.name ?? 'Nobody' }]),
          ]}
        />
        {may('flags:review') && (
          <>
            <NextSteps flag={flag} />
            <Divider color="var(--line)" />
            <AssignForm flags={[flag]} />
          </>
        )}
      </Stack>
    </Panel>
  );
}

function NextSteps({ flag }: { flag: FlagRowFragment }): ReactNode {
  const { kind, status, nextSteps } = flag;
  const [step, setStep] = useState<Step | null>(null);
  const guidance = useRef<HTMLParagraphElement>(null);
  const decided = DECIDED.includes(status);
  const next = useApi(NEXT_OPEN, { kind }, { enabled: decided }).data?.flags.nodes.find(
    ({ id }) => id !== flag.id,
  );
  // The form is about to go, and the keyboard's focus would go with it.
  const close = (): void => {
    guidance.current?.focus();
    setStep(null);
  };
  return (
    <>
      <Text size="sm" c="dimmed" ref={guidance} tabIndex={-1}>
        {kind === 'GAMING' && status === 'OPEN' ? OPEN_GAMING_GUIDANCE : GUIDANCE[status]}
      </Text>
      {step ? (
        <StepForm flags={[flag]} step={step} onDone={close} onCancel={close} />
      ) : (
        <Group gap="xs">
          {nextSteps.map((option, at) => (
            // Neither decision is ever the highlighted choice.
            <Button
              key={option.status}
              variant={at === 0 && !decided && option.status !== 'CONFIRMED' ? 'filled' : 'default'}
              onClick={() => setStep(option)}
            >
              {STEPS[option.status].action}
            </Button>
          ))}
          {decided && next && (
            <LinkButton
              variant="filled"
              href={viewHref('flags', next.id)}
              rightSection={<ArrowRight size={16} aria-hidden />}
            >
              Next open flag
            </LinkButton>
          )}
        </Group>
      )}
    </>
  );
}
