import type { Flag, FlagStatus } from '@earnest/db';
import { RequestError, type Caller } from '../access';
import { changeFlags, type SeenFlag } from './change-flags';
import { needsReason, nextStatuses } from './workflow';

export interface Review {
  flags: readonly Required<SeenFlag>[];
  status: FlagStatus;
  reason?: string | null;
}

const LONGEST_TEXT = 5000;

export function reviewFlags(caller: Caller, { flags, status, reason }: Review): Promise<Flag[]> {
  return changeFlags(caller, flags, (found) => {
    for (const flag of found) assertStep(flag, status);
    if (status === 'CONFIRMED' && found.length > 1)
      throw new RequestError('INVALID', 'Confirm one flag at a time, each with its own reason.', [
        'flags',
      ]);
    const text = needsReason(status) || reason?.trim() ? cleanText(reason ?? '', 'reason') : null;
    return {
      audit: { action: 'flag.reviewed', detail: { status } },
      update: { status },
      event: { type: 'STATUS_CHANGED', toStatus: status, text },
    };
  });
}

export async function addFlagNote(caller: Caller, id: number, note: string): Promise<Flag> {
  const [flag] = await changeFlags(caller, [{ id }], () => ({
    audit: { action: 'flag.noted' },
    event: { type: 'NOTE_ADDED', text: cleanText(note, 'note') },
  }));
  return flag;
}

function assertStep(flag: Flag, status: FlagStatus): void {
  const allowed = nextStatuses(flag);
  if (allowed.includes(status)) return;
  throw new RequestError(
    'INVALID',
    `From ${flag.status}, this flag can move only to ${allowed.join(' or ')}.`,
    ['status'],
  );
}

function cleanText(typed: string, field: string): string {
  const text = typed.trim();
  if (text !== '' && text.length <= LONGEST_TEXT && !text.includes('\0')) return text;
  throw new RequestError('INVALID', `Give a ${field}, in plain text of up to 5,000 characters.`, [
    field,
  ]);
}
