/** Something the user should know about a result that was still computed. */
export interface Notice {
  /** Stable, for programs: `constant-item`. */
  code: string;
  message: string;
}

const NAMES_SHOWN = 8;

/** "Q1, Q2 and 30 more": a list short enough for a sentence. */
export function listNames(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).join(', ');
  return names.length > NAMES_SHOWN ? `${shown} and ${names.length - NAMES_SHOWN} more` : shown;
}

/** "1 item", "1,200 items". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${count === 1 ? noun : plural}`;
}
