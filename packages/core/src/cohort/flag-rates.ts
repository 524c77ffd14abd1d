import { listNames, tableOfRows, type Notice, type Table } from '../common';
import type { StudentAttribute } from '../exam';
import { wilsonInterval } from '../stats';
import { membersByValue } from './groups';

/** Values shared by fewer students are pooled, so that no row points to anyone. */
const SMALLEST_SUBGROUP = 10;
const POOLED = '(smaller groups)';
const FEWEST_LOPSIDED_FLAGS = 5;
const LOPSIDED_RATIO = 2;

/** Flag rates by each attribute. Those not in `expected` bring a warning when they are lopsided. */
export function flagRates(
  attributes: readonly StudentAttribute[],
  flagged: Uint8Array,
  expected: readonly StudentAttribute[],
): { table: Table; notices: Notice[] } {
  const lopsided: string[] = [];
  const rows = attributes.flatMap((attribute) => {
    const all = membersByValue(attribute.values);
    const large = all.filter(([, members]) => members.length >= SMALLEST_SUBGROUP);
    const rest = all.flatMap(([, members]) => (members.length < SMALLEST_SUBGROUP ? members : []));
    if (large.length === 0) return [];
    if (rest.length >= SMALLEST_SUBGROUP) large.push([POOLED, rest]);
    const allFlags = flagged.reduce((sum, is) => sum + is, 0);
    return large.map(([value, members]) => {
      const flags = members.reduce((sum, student) => sum + flagged[student], 0);
      const { low, high } = wilsonInterval(flags, members.length);
      const others = wilsonInterval(allFlags - flags, flagged.length - members.length);
      const standsOut = flags >= FEWEST_LOPSIDED_FLAGS && low > LOPSIDED_RATIO * others.high;
      if (standsOut && !expected.includes(attribute)) {
        lopsided.push(
          `${attribute.name} ${value} (${flags} of ${allFlags} flags, ${Math.round((100 * members.length) / flagged.length)}% of students)`,
        );
      }
      return {
        attribute: attribute.name,
        value,
        students: members.length,
        flags,
        rate: flags / members.length,
        low,
        high,
        lopsided: standsOut,
      };
    });
  });
  const message = `Flags fall far more often on some students than on the rest: ${listNames(lopsided)}. The data cannot say whether that is a real difference or a bias in the test, so review these flags with extra care.`;
  return {
    table: tableOfRows(rows),
    notices: lopsided.length > 0 ? [{ code: 'lopsided-flags', message }] : [],
  };
}
