import type { Dataset, Transaction } from '@earnest/db';
import type { Roster } from '@earnest/formats/roster';
import type { RosterSettings } from './roster-settings';

/** What storing a roster would change. */
export interface RosterPlan {
  newStudents: number;
  reactivated: number;
  /** Internal ids, in order of name. */
  deactivatedIds: number[];
}

export async function planRoster(
  transaction: Transaction,
  { sample, idSource }: Dataset,
  roster: Roster,
  { deactivate }: Pick<RosterSettings, 'deactivate'>,
): Promise<RosterPlan> {
  const known = await transaction.$queryRaw<
    { id: number; externalId: string; active: boolean; school: string | null }[]
  >`
    SELECT student.id, student."externalId", active, school."externalId" AS school
    FROM "Student" student LEFT JOIN "School" school ON school.id = "schoolId"
    WHERE student.sample = ${sample} AND student."idSource" = ${idSource}
    ORDER BY student.name, student."externalId"`;
  const listed = new Map(roster.students.map(({ id, active }) => [id, active]));
  // A school first met in an exam file has its name for an id.
  const schools = new Set(roster.schools.flatMap(({ id, name }) => [id, name]));
  const isCovered = (school: string | null): boolean =>
    deactivate === 'all-schools' ||
    (deactivate === 'same-schools' && (school === null ? schools.size === 0 : schools.has(school)));
  const leaves = ({ externalId, school }: (typeof known)[number]): boolean =>
    listed.has(externalId) ? !listed.get(externalId) : !roster.changesOnly && isCovered(school);
  return {
    newStudents: listed.size - known.filter(({ externalId }) => listed.has(externalId)).length,
    reactivated: known.filter(({ active, externalId }) => !active && listed.get(externalId)).length,
    deactivatedIds: known
      .filter((student) => student.active && leaves(student))
      .map(({ id }) => id),
  };
}
