import type { Student, Transaction } from '@earnest/db';

const MARK = '[erased]';
/** In a note, a shorter id could be a score, an item or a year. */
const SHORTEST_CLEAR_ID = 5;

/** Blanks a student's name and outside id in free text. Call it once their own row has gone. */
export async function redactMentions(
  transaction: Transaction,
  { sample, idSource, name, externalId }: Student,
): Promise<void> {
  // The reason why a file was refused may quote one of its rows.
  const quoted = wholeWords([name, externalId]);
  await transaction.$executeRaw`
    UPDATE "Dataset" SET error = regexp_replace(error, ${quoted}, ${MARK}, 'gi')
    WHERE (sample, "idSource") = (${sample}, ${idSource}) AND error ~* ${quoted}`;
  await transaction.$executeRaw`
    UPDATE "Run" SET error = regexp_replace(run.error, ${quoted}, ${MARK}, 'gi')
    FROM "Run" run JOIN "Dataset" dataset ON dataset.id = run."datasetId"
    WHERE "Run".id = run.id AND (dataset.sample, dataset."idSource") = (${sample}, ${idSource})
      AND dataset.status = 'FAILED' AND run.error ~* ${quoted}`;

  // Notes are the record of other students' cases, so only what can mean nobody else is taken out.
  const isShared = async (where: { name: string } | { externalId: string }): Promise<boolean> =>
    (await transaction.student.count({ where: { sample, ...where } })) > 0;
  const clear = wholeWords([
    name?.includes(' ') && !(await isShared({ name })) ? name : null,
    externalId.length >= SHORTEST_CLEAR_ID && !(await isShared({ externalId })) ? externalId : null,
  ]);
  if (!clear) return;
  await transaction.$executeRaw`
    UPDATE "FlagEvent" SET text = regexp_replace(text, ${clear}, ${MARK}, 'gi')
    WHERE type <> 'ASSIGNED' AND text ~* ${clear} AND "flagId" IN (SELECT id FROM "Flag" WHERE sample = ${sample})`;
}

/** A PostgreSQL pattern for any of these texts, as typed, but not inside a longer word. */
function wholeWords(texts: readonly (string | null)[]): string | null {
  const escaped = texts.flatMap((text) =>
    text ? text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') : [],
  );
  return escaped.length > 0 ? `(?<![[:alnum:]])(?:${escaped.join('|')})(?![[:alnum:]])` : null;
}
