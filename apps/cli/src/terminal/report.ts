import type { Json, Notice, Progress } from '@earnest/core/common';

const QUIET_FOR_MS = 1000;
const CLEAR_LINE = '\r\x1b[K';

/** Progress on standard error once work has run a second: one live line, or a line every few seconds in a log. */
export function terminalProgress(): Progress {
  const { isTTY } = process.stderr;
  let due = Date.now() + QUIET_FOR_MS;
  return (share, stage) => {
    if (Date.now() < due) return;
    due = Date.now() + (isTTY ? 100 : 3000);
    const line = `${stage}… ${Math.round(share * 100)}%`;
    process.stderr.write(isTTY ? `${CLEAR_LINE}${line}\r` : `${line}\n`);
  };
}

export function say(line: string): void {
  // A user's text may hold control characters, which a terminal would obey.
  const text = line.replace(/[^\P{Cc}\n\t]/gu, '�');
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${text}\n`);
}

export function reportNotices(notices: readonly Notice[]): void {
  for (const { message } of notices) say(`notice: ${message}`);
}

/** The summary's single figures, one to a line. */
export function reportSummary(summary: Record<string, Json>): void {
  for (const [name, value] of Object.entries(summary)) {
    if (typeof value === 'object') continue;
    const label = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    say(`${label}: ${typeof value === 'number' ? Number(value.toFixed(4)) : value}`);
  }
}
