import type { Notice } from '../../common';
import { BUG, HELP, UNKNOWN_WIDGET, type TutorLog } from '../log/tutor-log';
import { IS } from './moves';
import { PATTERNS, type Pattern } from './patterns';

/** What the log does not record, and the features and patterns that cannot be had without it. */
export function gapNotices({ actions }: TutorLog): Notice[] {
  const gaps: [boolean, string, string[]][] = [
    [
      actions.answer.some((id) => id > 0),
      'the answers that students gave',
      PATTERNS.filter(({ needsAnswers }) => needsAnswers).map(({ name }) => name),
    ],
    [actions.outcome.includes(BUG), 'known misconceptions', ['bug', 'moved_bug']],
    [
      actions.outcome.includes(HELP),
      'help requests',
      ['help', 'help_share', 'help_last8', ...PATTERNS.flatMap(usingHelp)],
    ],
    [
      actions.widget.some((widget) => widget !== UNKNOWN_WIDGET),
      'how answers were entered',
      ['menu', 'typed_text', 'typed_number', 'point'],
    ],
  ];
  return gaps
    .filter(([isRecorded]) => !isRecorded)
    .map(([, lacks, features]) => ({
      code: 'missing-features',
      message: `The log does not record ${lacks}, so these features and patterns could not be checked: ${features.join(', ')}.`,
    }));
}

function usingHelp({ name, sequences }: Pattern): string[] {
  return sequences[0].some((traits) => traits & IS.help) ? [name] : [];
}
