import { Button, Group, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { FlagRowFragment } from '@/generated/graphql';
import { Form, textIn } from '@/kit/form';
import { ActionError } from '@/kit/tone';
import { STEPS } from './steps';

const REVIEW = graphql(`
  mutation ReviewFlags($input: FlagsReviewInput!) {
    flagsReview(input: $input) {
      userErrors {
        message
        code
      }
    }
  }
`);

export type Step = FlagRowFragment['nextSteps'][number];

export function asSeen(flags: readonly FlagRowFragment[]): { id: string; revision: number }[] {
  return flags.map(({ id, revision }) => ({ id, revision }));
}

export function canTake(flags: readonly FlagRowFragment[], { status }: Step): boolean {
  return flags.every(({ nextSteps }) => nextSteps.some((step) => step.status === status));
}

interface StepFormProps {
  flags: readonly FlagRowFragment[];
  step: Step;
  onDone: () => void;
  onCancel: () => void;
}

/** What was typed stays in place if someone else got there first. */
export function StepForm({ flags, step, onDone, onCancel }: StepFormProps): ReactNode {
  const { status, needsReason } = step;
  const review = useAction((reason: string) =>
    mutate(REVIEW, { input: { flags: asSeen(flags), status, reason } }).then(onDone),
  );
  return (
    <Form onSubmit={(form) => review.mutate(textIn(form, 'reason'))}>
      <Textarea
        name="reason"
        label={needsReason ? 'Reason' : 'Details (optional)'}
        description={`${STEPS[status].prompt} This is printed in the case report, so name no other student.`}
        required={needsReason}
        maxLength={5000}
        rows={4}
        resize="vertical"
        autoFocus
        data-autofocus
      />
      <ActionError error={review.error} />
      <Group gap="xs">
        <Button type="submit" loading={review.isPending} disabled={!canTake(flags, step)}>
          {STEPS[status].action}
        </Button>
        <Button variant="default" onClick={onCancel}>
          Cancel
        </Button>
      </Group>
    </Form>
  );
}
