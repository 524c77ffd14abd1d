import { join } from 'node:path';
import { rowsOfBackup } from '../support/backups';
import { until } from '../support/client';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';
import { maintain } from '../support/maintenance';

const ID = 'ZQ-40417';
const NAME = 'Zoë O’Quill (Jr.)';
const LOG = `student_id,lesson,problem,step,skill,time,outcome,answer
${ID},Fractions,P1,Numerator,adding,2027-01-05T09:00:00Z,wrong,seven eighths
${ID},Fractions,P1,Numerator,adding,2027-01-05T09:00:12Z,right,3
other,Fractions,P1,Numerator,adding,2027-01-05T09:01:00Z,right,3
`;

let earnest, admin, student, run, rerun, ownRow, header;
const ERRORS = 'userErrors { code message }';
const find = async (externalId) =>
  (
    await admin.query(
      'query ($externalId: String) { students(filter: { externalId: $externalId }) { nodes { id name } } }',
      { externalId },
    )
  ).students.nodes[0];
const erase = ({ id }, stopImports = false, client = admin) =>
  client.mutate(
    `mutation ($id: ID!, $stopImports: Boolean) { studentErase(id: $id, stopImports: $stopImports) { ${ERRORS} } }`,
    { id, stopImports },
  );
const exportOf = async ({ id }, client = admin) =>
  (
    await client.mutate(`mutation ($id: ID!) { studentExport(id: $id) { record ${ERRORS} } }`, {
      id,
    })
  ).record;
const flagsOf = async ({ id }) =>
  (
    await admin.query(
      'query ($id: ID!) { flags(filter: { runId: $id }) { nodes { id student { externalId } } } }',
      { id },
    )
  ).flags.nodes;
const examRate = async () =>
  (await admin.query('{ flagRates { use results assessed flagged } }')).flagRates.find(
    ({ use }) => use === 'PREKNOWLEDGE',
  );
const settled = ({ id }) =>
  until(async () => {
    const { dataset } = await admin.query(
      'query ($id: ID!) { dataset(id: $id) { status error } }',
      { id },
    );
    return !['QUEUED', 'IMPORTING'].includes(dataset.status) && dataset;
  });

/** Every row of every table, as text. */
async function dump() {
  const file = join(earnest.dataDirectory, 'dump');
  await maintain(earnest, ['backup', file]);
  admin = earnest.admin;
  return rowsOfBackup(file);
}

/** Binary columns are dumped in hexadecimal. */
function tablesHolding(tables, ...texts) {
  const forms = texts.flatMap((text) => [text, Buffer.from(text).toString('hex')]);
  return Object.keys(tables)
    .filter((table) => tables[table].some((row) => forms.some((form) => row.includes(form))))
    .sort();
}

beforeAll(async () => {
  earnest = await startEarnest();
  admin = earnest.admin;
  // Whoever is flagged first gets a name and id that nothing else could contain.
  const files = examFiles();
  const trial = await admin.analyse(files, { name: 'Trial', idSource: 'trial' });
  const [{ student: first }] = await flagsOf(trial);
  const responses = files.responses
    .replace(`Pupil ${first.externalId},`, `${NAME},`)
    .replace(`\n${first.externalId},`, `\n${ID},`);
  const rows = responses.split(/\r?\n/).map((line) => line.split(','));
  [header, ownRow] = [rows[0], rows.find(([id]) => id === ID)];
  run = await admin.analyse({ ...files, responses });
  rerun = await admin.finished(
    await admin.startRun({ kind: 'PREKNOWLEDGE', datasetId: run.dataset.id }),
  );
  await admin.analyse(
    { log: LOG },
    { kind: 'TUTOR_LOG', name: 'Log', analysis: { kind: 'GAMING' } },
  );
  student = await find(ID);

  const { cohort } = await admin.mutate(
    `mutation ($ids: [String!]) { cohortCreate(input: { name: "Listed", externalIds: $ids, idSource: "default" }) { cohort { id } ${ERRORS} } }`,
    { ids: [...new Set([ID, ...rows.slice(1, 200).map(([id]) => id)])] },
  );
  const { analysis } = await admin.mutate(
    `mutation { analysisCreate(input: { name: "Study", kind: PREKNOWLEDGE }) { analysis { id } ${ERRORS} } }`,
  );
  const { runs } = await admin.mutate(
    `mutation ($input: AnalysisRunInput!) { analysisRun(input: $input) { runs { id } ${ERRORS} } }`,
    { input: { analysisId: analysis.id, cohortIds: [cohort.id], datasetId: run.dataset.id } },
  );
  for (const started of runs) await admin.finished(started);

  const flags = await flagsOf(rerun);
  for (const { id } of [flags.find((flag) => flag.student.externalId === ID), flags.at(-1)]) {
    await admin.mutate(
      `mutation ($id: ID!, $note: String!) { flagNoteAdd(input: { id: $id, note: $note }) { ${ERRORS} } }`,
      { id, note: `Seating: ${NAME}, ${ID}, row 2.` },
    );
  }
  const roster = `student_id,name,school,class\n${ID},${NAME},North,Class 1\n`;
  await settled((await admin.importFiles({ roster }, { kind: 'ROSTER', name: 'Roster' })).dataset);
  await admin.upload('unclaimed.csv', responses);
  // The reason for refusing this file quotes the misplaced id.
  const shifted = `student_id,item_id,score
a,q1,1
b,q1,0
b,q2,${ID}
`;
  await settled((await admin.importFiles({ responses: shifted }, { name: 'Refused' })).dataset);
});
afterAll(() => earnest.stop());

test('only an admin can export or erase', async () => {
  const program = await earnest.withRole('PROGRAM');
  await expect(exportOf(student, program)).rejects.toThrow(/FORBIDDEN/);
  await expect(erase(student, true, program)).rejects.toThrow(/FORBIDDEN/);
});

test('the export has the answers and actions of the files, and is audited', async () => {
  const record = await exportOf(student);
  expect(record.student).toMatchObject({ name: NAME, externalId: ID });
  const [exam, log] = record.datasets;
  expect(exam.answers).toHaveLength(50);
  for (const { item, score } of exam.answers)
    expect(String(score)).toBe(ownRow[header.indexOf(item)]);
  expect(log.lessons).toMatchObject([
    {
      lesson: 'Fractions',
      actions: [
        { time: '2027-01-05T09:00:00.000Z', outcome: 'wrong', answer: 'seven eighths' },
        { time: '2027-01-05T09:00:12.000Z', outcome: 'right', answer: '3', seconds: 12 },
      ],
    },
  ]);
  expect(record.results[0]).toMatchObject({ analysis: 'PREKNOWLEDGE', values: { flagged: true } });
  expect(record.flags[0].events.map(({ type }) => type)).toEqual([
    'RAISED',
    'EVIDENCE_ADDED',
    'NOTE_ADDED',
  ]);
  expect(record.enrolments).toContainEqual(expect.objectContaining({ class: { name: 'Class 1' } }));
  expect(record.cohorts).toEqual([{ name: 'Listed' }]);
  const { auditEvents } = await admin.query(
    'query ($id: ID) { auditEvents(filter: { studentId: $id, actions: ["student"] }) { nodes { action } } }',
    { id: student.id },
  );
  expect(auditEvents.nodes).toEqual([{ action: 'student.exported' }]);
});

test('erasing leaves no trace in any table, and every count one lower', async () => {
  const preview = async (log, idSource) => {
    const input = { kind: 'TUTOR_LOG', name: `Log of ${idSource}`, idSource, preview: true };
    const { dataset } = await admin.importFiles({ log }, input);
    expect((await settled(dataset)).status).toBe('PREVIEWED');
    return dataset;
  };
  const holding = await preview(LOG.replace('P1', 'P2'), 'default');
  const unrelated = await preview(
    LOG.replaceAll(ID, 'newcomer').replace('seven', 'six'),
    'elsewhere',
  );
  await expect(erase(student)).rejects.toThrow(/CONFLICT.*Log of default/);

  const [before, rate] = [await dump(), await examRate()];
  expect(tablesHolding(before, ID, NAME, 'seven eighths')).toEqual(
    expect.arrayContaining(['Dataset', 'FlagEvent', 'Student', 'StudentRecord', 'UploadChunk']),
  );
  await erase(student, true);
  const after = await dump();
  expect(tablesHolding(after, ID, NAME, 'Quill', 'seven eighths')).toEqual([]);
  const lost = (table) => before[table].length - (after[table]?.length ?? 0);
  expect(['Student', 'StudentRecord', 'Flag', 'CohortMember', 'Enrolment'].map(lost)).toEqual([
    1,
    2,
    1,
    1,
    before.Enrolment.length,
  ]);
  expect(after.FlagEvent.join()).toContain('Seating: [erased], [erased], row 2.');
  // The only long list of numbers in a run's row is its frozen membership.
  const members = ({ Run }) => /"\{((?:\d+,){150,}\d+)\}"/.exec(Run.join())[1].split(',');
  const internalId = atob(student.id).split(':')[1];
  expect(members(before)).toContain(internalId);
  expect(members(after)).toEqual(members(before).filter((id) => id !== internalId));

  expect(await examRate()).toEqual({
    use: 'PREKNOWLEDGE',
    results: rate.results - 1,
    assessed: rate.assessed - 1,
    flagged: rate.flagged - 1,
  });
  for (const earlier of [run, rerun]) {
    expect(await admin.finished(earlier)).toMatchObject({
      resultCount: 599,
      flaggedCount: earlier.flaggedCount - 1,
    });
  }
  expect((await settled(holding)).error).toMatch(/a student was erased/);
  await admin.mutate(`mutation ($id: ID!) { datasetConfirm(id: $id) { ${ERRORS} } }`, unrelated);
  expect((await settled(unrelated)).status).toBe('READY');
  const next = await admin.startRun({ kind: 'PREKNOWLEDGE', datasetId: run.dataset.id });
  expect((await admin.finished(next)).resultCount).toBe(599);
  await expect(erase(student)).rejects.toThrow(/no such student/);
});

test('a run under way starts again without the student', async () => {
  const files = examFiles({ students: 8000, items: 30, compromised: 12 });
  const { dataset } = await admin.importFiles(files, { name: 'Large', idSource: 'large' });
  await settled(dataset);
  const { students } = await admin.query(
    '{ students(first: 1, filter: { idSource: "large" }) { nodes { id } } }',
  );
  const large = await admin.startRun({ kind: 'PREKNOWLEDGE', datasetId: dataset.id });
  const status = async () =>
    (await admin.query('query ($id: ID!) { run(id: $id) { status } }', large)).run.status;
  while ((await status()) === 'QUEUED');
  await erase(students.nodes[0]);
  expect(await status()).toBe('RUNNING');
  expect(await admin.finished(large)).toMatchObject({ status: 'SUCCEEDED', resultCount: 7999 });
});

test('an import under way can be stopped, and does not bring the student back', async () => {
  const files = examFiles({ students: 8000, items: 20, compromised: 8 });
  const { students } = await admin.query(
    '{ students(last: 1, filter: { idSource: "large" }) { nodes { id externalId } } }',
  );
  const { dataset } = await admin.importFiles(files, { name: 'Second', idSource: 'large' });
  const status = async () =>
    (await admin.query('query ($id: ID!) { dataset(id: $id) { status } }', dataset)).dataset.status;
  while ((await status()) === 'QUEUED');
  await erase(students.nodes[0], true);
  expect((await settled(dataset)).error).toMatch(/a student was erased/);
  // Another import goes through the queue meanwhile.
  await settled(
    (await admin.importFiles({ log: LOG }, { kind: 'TUTOR_LOG', idSource: 'next' })).dataset,
  );
  expect(await find(students.nodes[0].externalId)).toBeUndefined();
});
