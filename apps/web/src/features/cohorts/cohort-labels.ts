import { graphql } from '@/generated';
import type { CohortSummaryFragment } from '@/generated/graphql';
import type { Figure } from '@/kit/figures';
import { formatNumber, humanise } from '@/kit/format';

graphql(`
  fragment CohortSummary on Cohort {
    id
    name
    size
    restricted
    createdAt
    filter {
      year
      yearStartMonth
      schools {
        name
      }
      classes {
        name
        school {
          name
        }
      }
      attributes {
        name
        values
      }
    }
  }
`);

export const FEWER_THAN_TEN = 'Fewer than 10';

export function sizeLabel(size: number | null): string {
  return size === null ? FEWER_THAN_TEN : formatNumber(size);
}

/** "2026–27", or "2026" where the school year is the calendar's. */
export function yearLabel(year: number, startMonth: number): string {
  return startMonth === 1 ? String(year) : `${year}–${String(year + 1).slice(2)}`;
}

export function classLabel({
  name,
  school,
}: {
  name: string;
  school: { name: string } | null;
}): string {
  return school ? `${school.name} / ${name}` : name;
}

export function conditionsOf({ filter }: CohortSummaryFragment): (Figure & { value: string })[] {
  if (!filter) return [{ label: 'Students', value: 'A fixed list' }];
  const { schools, classes, attributes, year, yearStartMonth } = filter;
  const conditions = [
    { label: 'School', values: schools.map(({ name }) => name) },
    { label: 'Class', values: classes.map(classLabel) },
    ...attributes.map(({ name, values }) => ({ label: humanise(name), values })),
    { label: 'School year', values: year === null ? [] : [yearLabel(year, yearStartMonth)] },
  ].flatMap(({ label, values }) =>
    values.length > 0 ? { label, value: values.join(' or ') } : [],
  );
  return conditions.length > 0 ? conditions : [{ label: 'Students', value: 'Everyone' }];
}
