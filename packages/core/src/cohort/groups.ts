import { tableOfRows, type Table } from '../common';
import type { StudentAttribute } from '../exam';
import { quantileOfSorted, sortedValues } from '../stats';
import { testGroups } from './group-test';

/** A smaller group's figures would tell on its members. */
const SMALLEST_GROUP = 5;

export interface GroupEvidence {
  /** About standard normal for an honest student; NaN for one with no evidence. */
  evidence: Float64Array;
  flagged: Uint8Array;
  /** Further figures for a group, by column name. */
  describe?: (members: readonly number[]) => Record<string, number>;
}

/** The students with each value of an attribute, in the values' order. Empty values are left out. */
export function membersByValue(values: readonly string[]): [string, number[]][] {
  const members = new Map<string, number[]>();
  values.forEach((value, student) => {
    if (value === '') return;
    const known = members.get(value);
    if (known) known.push(student);
    else members.set(value, [student]);
  });
  return [...members].sort(
    ([left], [right]) => left.length - right.length || (left < right ? -1 : 1),
  );
}

/** One row for each class, school or centre that can be judged, the most unusual first. */
export function groupTable(
  attributes: readonly StudentAttribute[],
  groupings: readonly StudentAttribute[],
  { evidence, flagged, describe }: GroupEvidence,
  level: number,
): Table {
  if (groupings.length === 0) return [];
  const schools = attributes.find(({ name }) => name === 'school')?.values;
  const centre = quantileOfSorted(sortedValues(evidence), 0.5);
  const rows = groupings.flatMap(({ name, values }) => {
    // Two schools may each have a "Room 1".
    const labels =
      name === 'class' && schools
        ? values.map((value, student) =>
            value && schools[student] ? `${schools[student]} / ${value}` : value,
          )
        : values;
    const groups = membersByValue(labels)
      .map(([group, members]) => ({
        group,
        members,
        flags: members.reduce((sum, student) => sum + flagged[student], 0),
        evidence: Float64Array.from(members, (student) => evidence[student]).filter(
          (value) => !Number.isNaN(value),
        ),
      }))
      .filter((group) => group.evidence.length >= SMALLEST_GROUP);
    if (groups.length < 2) return [];
    const tests = testGroups(groups, centre, level);
    return groups.map(({ group, members, flags }, at) => ({
      attribute: name,
      group,
      students: members.length,
      flags,
      mean_evidence: tests[at].mean,
      p_value: tests[at].pValue,
      p_adjusted: tests[at].adjustedP,
      flagged: tests[at].adjustedP <= level,
      ...describe?.(members),
    }));
  });
  return tableOfRows(rows.sort((left, right) => left.p_value - right.p_value));
}
