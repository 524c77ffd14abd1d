/** Whether this browser has asked for the simulated district or the real records. Unset, the server chooses. */
export type Records = 'sample' | 'real';

const KEY = 'earnest-records';

export function chosenRecords(): Records | null {
  return localStorage.getItem(KEY) as Records | null;
}

export function chooseRecords(records: Records): void {
  localStorage.setItem(KEY, records);
}

export function recordsHeader(): Record<string, string> {
  const records = chosenRecords();
  return records ? { 'Earnest-Records': records } : {};
}
