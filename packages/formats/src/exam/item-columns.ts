import { isMissing, normaliseHeader, textOf, soundsLikeAttribute } from '../sheet';
import { itemKey } from './item-names';

/** What is known of the items before a wide file's columns are sorted into items and attributes. */
export interface KnownItems {
  ids: readonly string[];
  /** Whether `ids` is meant to be the whole test, and not just its compromised items. */
  complete: boolean;
}

const LIKE_A_RESPONSE = /^(\d\d?([.,]0+)?|[a-h]|true|false|yes|no|(in)?correct)$/i;

/** `Q12` and `Q3b` share the stem `q#`. A title with no digit has none. */
function stemOf(title: string): string {
  return /\d/.test(title) ? itemKey(title).replace(/\d.*/, '#') : '';
}

function stemCountsOf(titles: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const stem of titles.map(stemOf)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return counts;
}

/**
 * Which columns of a wide file are items. Names decide wherever they can, so that a bad cell in an
 * item is refused instead of turning the item into an attribute.
 */
export function itemColumns(
  header: readonly string[],
  candidates: readonly number[],
  sample: readonly string[][],
  known: KnownItems,
  attributeTitles: readonly string[],
): number[] {
  const barred = new Set(attributeTitles.map(normaliseHeader));
  const listed = new Set(known.ids.map(itemKey));
  const listedStems = new Set(known.ids.map(stemOf).filter(Boolean));
  const open = candidates.filter((column) => !barred.has(normaliseHeader(header[column])));
  const stemCounts = stemCountsOf(open.map((column) => header[column]));
  const largestFamily = Math.max(0, ...[...stemCounts].map(([stem, count]) => (stem ? count : 0)));
  const itemsAreNumbered = open.length - (stemCounts.get('') ?? 0) >= 3 && largestFamily >= 2;

  const holdsResponses = (column: number): boolean => {
    const cells = sample.map((row) => textOf(row[column])).filter((cell) => !isMissing(cell));
    return cells.filter((cell) => LIKE_A_RESPONSE.test(cell)).length * 2 >= cells.length;
  };
  return open.filter((column) => {
    const [title, stem] = [header[column], stemOf(header[column])];
    if (listed.has(itemKey(textOf(title)))) return true;
    const family = stem ? (stemCounts.get(stem) ?? 0) : 0;
    if (listedStems.has(stem)) return !describesItem(title, header);
    if (known.complete) return false;
    if (family >= 2 && family === largestFamily && !describesItem(title, header)) return true;
    if (soundsLikeAttribute(title) || (itemsAreNumbered && !stem)) return false;
    return holdsResponses(column);
  });
}

/** The items that only their cells speak for: they are not listed, nor named like most others. */
export function guessedItems(titles: readonly string[], known: KnownItems): string[] {
  const listed = new Set(known.ids.map(itemKey));
  const [usual] =
    [...stemCountsOf(titles)].filter(([stem]) => stem).sort((a, b) => b[1] - a[1])[0] ?? [];
  return titles.filter((title) => stemOf(title) !== usual && !listed.has(itemKey(title)));
}

/** `Q1_time` beside `Q1`. */
function describesItem(title: string, header: readonly string[]): boolean {
  const item = /^(.*\d)[\W_]*(time|rt|seconds|secs?|duration|comments?|flag)$/i.exec(title)?.[1];
  return item !== undefined && header.includes(item);
}
