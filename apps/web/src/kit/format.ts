export const NO_VALUE = '–';

export function formatNumber(value: number | null | undefined, digits = 0): string {
  if (value == null) return NO_VALUE;
  const options = {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: 'negative',
  } as const;
  return value.toLocaleString('en', options).replace('-', '−');
}

export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

export function formatPercent(share: number | null | undefined, digits = 1): string {
  return share == null ? NO_VALUE : `${formatNumber(share * 100, digits)}%`;
}

/** Never 0% or 100%: no model earns that. */
export function formatProbability(probability: number | null | undefined): string {
  if (probability == null) return NO_VALUE;
  if (probability > 0.99) return 'over 99%';
  return probability < 0.01 ? 'under 1%' : formatPercent(probability, 0);
}

export function formatPValue(p: number): string {
  return p < 0.0001 ? '< 0.0001' : formatNumber(p, 4);
}

export function formatBayesFactor(logFactor: number): string {
  const factor = Math.exp(logFactor);
  if (factor > 1e6) return '> 1,000,000';
  return factor < 0.01 ? '< 0.01' : factor.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** A day has no time zone, so it is shown as written. */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}

export function formatMoment(moment: string): string {
  return new Date(moment).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** `honestMean`, `no_answers` and `IN_REVIEW` as words. */
export function humanise(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function studentLabel(student: { name?: string | null; externalId: string }): string {
  return student.name ?? student.externalId;
}
