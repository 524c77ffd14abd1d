import { randomUUID } from 'node:crypto';
import { batches, numberArray, textArray, type Dataset, type Transaction } from '@earnest/db';
import type { Roster, RosterStudent } from '@earnest/formats/roster';
import { enrolmentChanges, type HeldEnrolment } from './enrolment-changes';
import { placeIds } from './known-places';
import { storeClasses, storeSchools } from './store-places';

/** Runs one short step in a transaction of its own, with the share of the work that it ends. */
export type InStep = <Value>(
  share: number,
  step: (transaction: Transaction) => Promise<Value>,
) => Promise<Value>;

/** Stores a roster's schools, classes, students and enrolments. Safe to repeat. */
export async function storeRoster(dataset: Dataset, roster: Roster, inStep: InStep): Promise<void> {
  const idsOf = await inStep(0, async (transaction) => {
    await storeSchools(transaction, dataset, roster.schools);
    await storeClasses(transaction, dataset, roster.classes);
    return placeIds(transaction, dataset);
  });
  const listed = groupBy(roster.enrolments, ({ studentId }) => studentId);
  // A roster with no classes says nothing of them, and a list of changes says nothing of what it leaves out.
  const isCovered = ({ classId }: HeldEnrolment): boolean =>
    !roster.changesOnly && (classId === null ? roster.schools : roster.classes).length > 0;
  for (const [from, end] of batches(roster.students.length)) {
    await inStep(end / roster.students.length, async (transaction) => {
      const students = roster.students.slice(from, end);
      const stored = await storeStudents(
        transaction,
        dataset,
        students,
        (school) => idsOf(school, '').schoolId,
      );
      const held = groupBy(
        await heldEnrolments(
          transaction,
          stored.map(({ id }) => id),
        ),
        ({ studentId }) => studentId,
      );
      const changes = stored.flatMap(({ id, externalId }) => {
        const own = (listed.get(externalId) ?? []).map((enrolment) => ({
          ...enrolment,
          studentId: id,
          ...idsOf(enrolment.schoolId, enrolment.classId),
        }));
        return enrolmentChanges(held.get(id) ?? [], own, dayOf(dataset), isCovered);
      });
      await storeEnrolments(transaction, changes);
    });
  }
}

/** Their results and flags stay. */
export async function deactivateStudents(
  transaction: Transaction,
  dataset: Dataset,
  studentIds: readonly number[],
): Promise<void> {
  const [ids, day] = [numberArray(studentIds, 'int'), dayOf(dataset)];
  await transaction.$executeRaw`UPDATE "Student" SET active = false WHERE id IN (SELECT unnest(${ids}))`;
  await transaction.$executeRaw`
    UPDATE "Enrolment" SET "endsOn" = greatest("startsOn", ${day}::text::date)
    WHERE "studentId" IN (SELECT unnest(${ids})) AND ("endsOn" IS NULL OR "endsOn" > ${day}::text::date)`;
}

/** Nobody who is active is deactivated here: that waits for the step that publishes the roster. */
function storeStudents(
  transaction: Transaction,
  { sample, idSource }: Dataset,
  students: readonly RosterStudent[],
  schoolIdOf: (school: string) => number | null,
): Promise<{ id: number; externalId: string }[]> {
  const texts = (text: (student: RosterStudent) => string): ReturnType<typeof textArray> =>
    textArray(students.map(text));
  return transaction.$queryRaw`
    INSERT INTO "Student" AS known (sample, "idSource", "externalId", name, pseudonym, attributes, "schoolId", active)
    SELECT ${sample}::bool, ${idSource}, id, name, pseudonym::uuid, attributes::jsonb, school, active
    FROM unnest(
      ${texts(({ id }) => id)}, ${texts(({ name }) => name)}, ${texts(() => randomUUID())},
      ${texts(({ attributes }) => JSON.stringify(attributes))},
      ${numberArray(
        students.map(({ schoolId }) => schoolIdOf(schoolId) ?? NaN),
        'int',
      )},
      ${numberArray(
        students.map(({ active }) => Number(active)),
        'bool',
      )}
    ) row (id, name, pseudonym, attributes, school, active)
    ON CONFLICT ("externalId", "idSource", sample) DO UPDATE SET
      name = coalesce(excluded.name, known.name),
      attributes = coalesce(known.attributes, '{}') || excluded.attributes,
      "schoolId" = coalesce(excluded."schoolId", known."schoolId"),
      active = known.active OR excluded.active
    RETURNING id, "externalId"`;
}

function heldEnrolments(
  transaction: Transaction,
  studentIds: readonly number[],
): Promise<HeldEnrolment[]> {
  return transaction.$queryRaw`
    SELECT id, "studentId", "schoolId", "classId", to_char("startsOn", 'YYYY-MM-DD') AS "startsOn", to_char("endsOn", 'YYYY-MM-DD') AS "endsOn"
    FROM "Enrolment" WHERE "studentId" IN (SELECT unnest(${numberArray(studentIds, 'int')})) ORDER BY id`;
}

async function storeEnrolments(
  transaction: Transaction,
  changes: readonly HeldEnrolment[],
): Promise<void> {
  const [ids, students, schools, classes] = (
    ['id', 'studentId', 'schoolId', 'classId'] as const
  ).map((field) =>
    numberArray(
      changes.map((change) => change[field] ?? NaN),
      'int',
    ),
  );
  const [starts, ends] = (['startsOn', 'endsOn'] as const).map((field) =>
    textArray(changes.map((change) => change[field] ?? '')),
  );
  await transaction.$executeRaw`
    WITH row AS (
      SELECT * FROM unnest(${ids}, ${students}, ${schools}, ${classes}, ${starts}::date[], ${ends}::date[]) row (id, student, school, class, starts, ends)
    ), altered AS (
      UPDATE "Enrolment" held SET "startsOn" = starts, "endsOn" = ends FROM row WHERE held.id = row.id
    )
    INSERT INTO "Enrolment" ("studentId", "schoolId", "classId", "startsOn", "endsOn")
    SELECT student, school, class, starts, ends FROM row WHERE id IS NULL`;
}

function dayOf({ takenOn }: Dataset): string {
  return takenOn.toISOString().slice(0, 10);
}

function groupBy<Row, Key>(rows: readonly Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) if (!groups.get(keyOf(row))?.push(row)) groups.set(keyOf(row), [row]);
  return groups;
}
