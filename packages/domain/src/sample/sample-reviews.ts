import type { FlagStatus, FlagUse } from '@earnest/db';
import type { Caller } from '../access';
import { listFlags } from '../flags';
import { addFlagNote, reviewFlags } from '../review';

/** Steps in order: a status with its reason, or a note. */
type Story = readonly (readonly [step: FlagStatus | 'NOTE', text?: string])[];

const NOTIFIED: Story = [
  ['IN_REVIEW'],
  ['NOTE', 'The answer key and the proctor’s record for the room show nothing unusual.'],
  ['STUDENT_NOTIFIED', 'Case report sent home, with ten school days to respond.'],
];
const CONFIRMED: Story = [
  ...NOTIFIED,
  ['RESPONSE_RECEIVED', 'The student says that some questions were shared in a group chat.'],
  ['CONFIRMED', 'The student had seen the questions. The score is set aside and a retest offered.'],
];

const STORIES: Record<FlagUse, readonly Story[]> = {
  ERASURE: [
    [
      ['IN_REVIEW'],
      ['NOTE', 'Asked the school who had access to the answer sheets after the sitting.'],
    ],
    [['DISMISSED', 'The student had skipped a row on the answer sheet and moved every answer up.']],
  ],
  GAIN: [[['DISMISSED', 'The student was new to English at the earlier sitting.']]],
  PREKNOWLEDGE: [
    NOTIFIED,
    [['IN_REVIEW']],
    CONFIRMED,
    [['IN_REVIEW'], ['DISMISSED', 'The student had just been tutored on these topics.']],
    [...NOTIFIED, ['RESPONSE_RECEIVED', 'The family says that the student was unwell that day.']],
    [
      ...CONFIRMED,
      ['APPEALED', 'The family says that the shared questions were from an old form.'],
    ],
    [['DISMISSED', 'A fire drill cut the first half of the sitting short.']],
  ],
  GAMING: [
    [['SUPPORT_GIVEN', 'Worked through the hardest skill together in a small group.']],
    [['NOTE', 'The student says that the hints are hard to read. To follow up next week.']],
    [['DISMISSED', 'The teacher was showing the class how hints work on this account.']],
    [['SUPPORT_GIVEN', 'Talked about trying a step before asking for the next hint.']],
  ],
};

/** Every third flag gets a story, so that most still wait. Earnest acts in its own name: no person is invented. */
export async function addSampleReviews(system: Caller): Promise<void> {
  const caller = { ...system, name: 'Simulated review' };
  for (const use of Object.keys(STORIES) as FlagUse[]) {
    const stories = [...STORIES[use], ...STORIES[use]];
    const { edges } = await listFlags(caller, { use }, 'STRONGEST', { first: 3 * stories.length });
    for (const [at, { node }] of edges.filter((_, at) => at % 3 === 1).entries()) {
      let flag = node;
      for (const [step, text = ''] of stories[at]) {
        if (step === 'NOTE') flag = await addFlagNote(caller, flag.id, text);
        else [flag] = await reviewFlags(caller, { flags: [flag], status: step, reason: text });
      }
    }
  }
}
