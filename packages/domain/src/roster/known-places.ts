import type { Dataset, Transaction } from '@earnest/db';
import type { ReadDataset } from '../dataset-kinds';

type Scope = Pick<Dataset, 'sample' | 'idSource'>;

/** The internal ids of schools and classes, by the ids that files give them. */
export async function placeIds(
  transaction: Transaction,
  scope: Scope,
): Promise<(school: string, group: string) => { schoolId: number | null; classId: number | null }> {
  const { schools, classes } = await placesOf(transaction, scope);
  const schoolIds = new Map(schools.map(({ externalId, id }) => [externalId, id]));
  const classIds = new Map(
    classes.map((group) => [keyOf(group.schoolExternalId, group.externalId), group.id]),
  );
  return (school, group) => ({
    schoolId: schoolIds.get(school) ?? null,
    classId: classIds.get(keyOf(school, group)) ?? null,
  });
}

/** Exams and logs often name a school or class that the roster knows by an id. This gives them that id. */
export async function withKnownPlaces(
  transaction: Transaction,
  scope: Scope,
  read: ReadDataset,
): Promise<ReadDataset> {
  if (!read.schools) return read;
  const places = await placesOf(transaction, scope);
  const schoolOf = idFinder(places.schools.map((school) => ({ ...school, schoolExternalId: '' })));
  const classOf = idFinder(places.classes);
  const schools = read.schools.map((school) => schoolOf('', school));
  return {
    ...read,
    schools,
    classes: read.classes?.map((group, at) => classOf(schools[at], group)),
  };
}

interface Place {
  id: number;
  externalId: string;
  name: string;
  schoolExternalId: string;
}

async function placesOf(
  transaction: Transaction,
  { sample, idSource }: Scope,
): Promise<{ schools: Omit<Place, 'schoolExternalId'>[]; classes: Place[] }> {
  const where = { sample, idSource };
  return {
    schools: await transaction.school.findMany({ where }),
    classes: await transaction.class.findMany({ where }),
  };
}

/** An id wins over a name, and a name counts only if one place has it. */
function idFinder(places: readonly Place[]): (school: string, text: string) => string {
  const ids = new Set(places.map((place) => keyOf(place.schoolExternalId, place.externalId)));
  const named = new Map<string, string | undefined>();
  for (const { schoolExternalId, name, externalId } of places) {
    const key = keyOf(schoolExternalId, name.toLowerCase());
    named.set(key, named.has(key) ? undefined : externalId);
  }
  return (school, text) =>
    ids.has(keyOf(school, text)) ? text : (named.get(keyOf(school, text.toLowerCase())) ?? text);
}

/** No file's text holds a NUL. */
function keyOf(school: string, text: string): string {
  return `${school}\0${text}`;
}
