import { isMissing, quoted, textOf } from './cells';
import { FileError, type Place } from './file-error';
import { refuseWithoutColumn, type FileKind } from './file-kind';
import { findColumn, findOnlyColumn, normaliseHeader, STUDENT_ID_SPELLINGS } from './header';

/** The attributes that Earnest itself uses, under the names that it gives them. */
export const ATTRIBUTE_SPELLINGS = {
  name: ['name', 'student_name', 'full_name', 'examinee_name', 'candidate_name', 'pupil_name'],
  first_name: ['first_name', 'given_name', 'forename'],
  last_name: ['last_name', 'family_name', 'surname'],
  school: ['school', 'school_name', 'school_id', 'school_code'],
  class: ['class', 'class_name', 'classroom', 'homeroom', 'section', 'class_id'],
};

/** What a spreadsheet makes of a long number: the last digits are gone. */
const ROUNDED_ID = /^\d[.,]\d+E\+\d+$/;

/** The names that attribute columns go by: Earnest's own where one fits, and never one twice. */
export function attributeNames(titles: readonly string[]): string[] {
  const names = titles.map(textOf);
  for (const [name, spellings] of Object.entries(ATTRIBUTE_SPELLINGS)) {
    const column = findColumn(titles, spellings);
    if (column >= 0) names[column] = name;
  }
  const seen = new Map<string, number>();
  return names.map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** The column of student ids. R's row names serve where there is no other. */
export function studentIdColumn(
  header: readonly string[],
  kind: FileKind,
  place: Place,
  given?: string,
): number {
  const column = findOnlyColumn(header, [given ?? [], STUDENT_ID_SPELLINGS].flat(), place);
  if (column >= 0) return column;
  if (given === undefined && header[0] === '' && findColumn(header, ['a1']) < 0) return 0;
  return refuseWithoutColumn(header, given ?? 'student_id', kind, place);
}

export function studentId(cell: string, place: () => Place): string {
  const id = textOf(cell);
  if (id.length <= 4 && isMissing(id))
    throw new FileError(place(), 'the student id is missing. Add it, or remove the row.');
  if (id.length > 5 && ROUNDED_ID.test(id)) {
    throw new FileError(
      place(),
      `a spreadsheet has rounded this id to ${quoted(id)}. Export the file again, with the column formatted as text.`,
    );
  }
  return id;
}

const ATTRIBUTE_WORDS =
  'name|id|school|class|classroom|section|teacher|grade|year|group|cohort|district|region|state|country|site|centre|center|room|seat|proctor|form|booklet|version|attempt|session|date|time|timestamp|duration|email|term|semester|period|wave|gender|sex|female|male|ses|lunch|age|dob|race|ethnicity|language|ell|iep|sped|frl|total|subtotal|subscore|sum|score|raw|percent|pct|mean|theta|weight|wt|pass|passed|flag|flagged|status|notes?|comments?|row|index|unnamed';
const ATTRIBUTE_TITLE = new RegExp(`(^| )(${ATTRIBUTE_WORDS})( |$)`);

/** Whether a title such as `Total score` or `birthDate` speaks of the student rather than an item. */
export function soundsLikeAttribute(title: string): boolean {
  const words = title
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ');
  return (
    ATTRIBUTE_TITLE.test(words) ||
    [...STUDENT_ID_SPELLINGS, ...Object.values(ATTRIBUTE_SPELLINGS).flat()].some(
      (name) => name.replaceAll('_', '') === normaliseHeader(title),
    )
  );
}

/** Columns that are never kept, whatever file they come in. */
export function isSecretColumn(title: string): boolean {
  return /password|passcode|passphrase|passwd|^(pwd?|pin|ssn)$|socialsecurity/.test(
    normaliseHeader(title),
  );
}
