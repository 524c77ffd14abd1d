import { graphql } from '@/generated';
import type { ActionOutcome, TutorActionFragment } from '@/generated/graphql';

graphql(`
  fragment TutorAction on TutorAction {
    time
    seconds
    usualSeconds
    problem
    step
    skill
    outcome
    answer
    gaming
    rushed
    signals
  }
`);

export type Action = TutorActionFragment;

/** The actions from `first` up to `end`. */
export interface Stretch {
  first: number;
  end: number;
}

export const OUTCOME_LABELS: Record<ActionOutcome, string> = {
  RIGHT: 'Right',
  WRONG: 'Wrong',
  BUG: 'Common mistake',
  HELP: 'Hint',
};

export function looksGamed({ gaming, rushed }: Action): boolean {
  return rushed || gaming > 0.5;
}

/** Each unbroken run of actions that look gamed, with any pattern that runs into it. */
export function gamedStretches(actions: readonly Action[]): Stretch[] {
  const stretches: Stretch[] = [];
  actions.forEach((action, at) => {
    if (!looksGamed(action) && action.signals.length === 0) return;
    const last = stretches.at(-1);
    if (last?.end === at) last.end++;
    else stretches.push({ first: at, end: at + 1 });
  });
  return stretches.filter(({ first, end }) => actions.slice(first, end).some(looksGamed));
}
