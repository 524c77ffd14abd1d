import { createHash } from 'node:crypto';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';
import { addPerson } from '../support/people';
import { addNote, assign, flagsOf, review } from '../support/review';
import { tutorFiles } from '../support/tutor-logs';

const files = examFiles({ prevalence: 0.1 });
files.responses = files.responses.replaceAll('Pupil ', '=Zoë+');

let earnest, admin, north, south, northern, southern;
beforeAll(async () => {
  earnest = await startEarnest();
  admin = earnest.admin;
  await admin.analyse(files, { takenOn: '2026-03-02' });
  await admin.analyse(tutorFiles(), {
    kind: 'TUTOR_LOG',
    idSource: 'tutor',
    analysis: { kind: 'GAMING' },
  });
  north = await addPerson(earnest, { name: 'North reviewer', schools: ['North'] });
  south = await addPerson(earnest, { name: 'South reviewer', schools: ['South'] });
  [northern, southern] = [await flagsOf(north.client), await flagsOf(south.client)];
});
afterAll(() => earnest.stop());

const refusal = (code, ...field) => ({ flags: null, userErrors: [{ code, field }] });
const reread = async (flag) => (await flagsOf(admin, { studentId: flag.student.id }))[0];

async function walk(client, flag, statuses) {
  for (const status of statuses)
    [flag] = (await review(client, [flag], status, `To ${status}`)).flags;
  return flag;
}

describe('the workflow', () => {
  test('a test flag goes through review, appeal and reopening, and keeps every step', async () => {
    const path = [
      'IN_REVIEW',
      'STUDENT_NOTIFIED',
      'RESPONSE_RECEIVED',
      'CONFIRMED',
      'APPEALED',
      'DISMISSED',
      'OPEN',
    ];
    const { events } = await walk(north.client, northern.pop(), path);
    expect(events.slice(1)).toEqual(
      path.map((toStatus, at) => ({
        type: 'STATUS_CHANGED',
        actorName: 'North reviewer',
        fromStatus: path[at - 1] ?? 'OPEN',
        toStatus,
        text: `To ${toStatus}`,
      })),
    );
  });

  test('nothing is confirmed before the student is told, in bulk, or without a reason', async () => {
    const started = await walk(admin, northern.pop(), ['IN_REVIEW']);
    expect(await review(admin, [started], 'CONFIRMED', 'Sure')).toEqual(
      refusal('INVALID', 'status'),
    );
    const told = [
      await walk(admin, started, ['STUDENT_NOTIFIED']),
      await walk(admin, northern.pop(), ['IN_REVIEW', 'STUDENT_NOTIFIED']),
    ];
    expect(await review(admin, told, 'CONFIRMED', 'Both')).toEqual(refusal('INVALID', 'flags'));
    for (const status of ['CONFIRMED', 'DISMISSED'])
      expect(await review(admin, [told[0]], status, ' \n')).toEqual(refusal('INVALID', 'reason'));
  });

  test('a gaming flag leads to support, and has no path to a finding', async () => {
    const [flag] = await flagsOf(admin, { kind: 'GAMING' });
    expect(flag.nextSteps.map(({ status }) => status)).toEqual(['SUPPORT_GIVEN', 'DISMISSED']);
    expect((await walk(admin, flag, ['SUPPORT_GIVEN'])).nextSteps).toEqual([{ status: 'OPEN' }]);
  });

  test('of several people deciding at once, exactly one succeeds', async () => {
    const flag = northern.pop();
    const answers = await Promise.all(
      ['A', 'B', 'C', 'D'].map((reason) => review(north.client, [flag], 'DISMISSED', reason)),
    );
    expect(answers.filter(({ flags }) => !flags)).toEqual(
      Array(3).fill(refusal('CONFLICT', 'flags', '0', 'revision')),
    );
    expect((await reread(flag)).events).toHaveLength(2);
  });

  test('one unread note stops a whole bulk change', async () => {
    const flags = northern.splice(-2);
    await addNote(north.client, flags[1], 'Wait for the proctor.');
    expect(await review(admin, flags, 'IN_REVIEW')).toEqual(
      refusal('CONFLICT', 'flags', '1', 'revision'),
    );
    expect(await reread(flags[0])).toEqual(flags[0]);
  });

  test('a flag is assigned only to someone who may see it', async () => {
    const flags = southern.splice(-2);
    expect(await assign(admin, flags, north.id)).toEqual(refusal('INVALID', 'assigneeId'));
    const { flags: assigned } = await assign(admin, flags, south.id);
    expect(await flagsOf(south.client, { assignedTo: 'ME' })).toHaveLength(2);
    await assign(south.client, assigned.slice(1), null);
    expect((await flagsOf(south.client, { assignedTo: 'ME' })).map(({ id }) => id)).toEqual([
      assigned[0].id,
    ]);
  });
});

test.each(['STRONGEST', 'LATEST_DAY', 'LAST_CHANGED', 'STUDENT'])(
  'paging in the order %s misses and repeats nothing',
  async (orderBy) => {
    const paged = [];
    for (let page = { endCursor: null, hasNextPage: true }; page.hasNextPage;) {
      const { flags } = await admin.query(
        'query ($after: String, $orderBy: FlagOrder!) { flags(first: 13, after: $after, orderBy: $orderBy) { nodes { id } pageInfo { endCursor hasNextPage } } }',
        { after: page.endCursor, orderBy },
      );
      paged.push(...flags.nodes.map(({ id }) => id));
      page = flags.pageInfo;
    }
    expect(paged).toEqual((await flagsOf(admin, {}, orderBy)).map(({ id }) => id));
  },
);

describe('a reviewer', () => {
  const REPORT =
    'query ($id: ID!) { caseReport(id: $id) { sources { files { role sha256 } } flag { result { run { settings } } } } }';

  test("gets the fingerprints of a flag's files and its settings", async () => {
    const { caseReport } = await north.client.query(REPORT, { id: northern[0].id });
    expect(caseReport.sources[0].files).toEqual(
      Object.entries(files).map(([role, text]) => ({
        role,
        sha256: createHash('sha256').update(text).digest('hex'),
      })),
    );
    expect(caseReport.flag.result.run.settings.fdr).toBe(0.05);
  });

  test("can neither change, report nor count another school's flags", async () => {
    const [flag] = southern;
    expect(await review(north.client, [northern[0], flag], 'IN_REVIEW')).toEqual(
      refusal('NOT_FOUND', 'flags', '1', 'id'),
    );
    expect((await addNote(north.client, flag, 'Hello')).userErrors[0].code).toBe('NOT_FOUND');
    expect(await north.client.query(REPORT, { id: flag.id })).toEqual({ caseReport: null });
    const counts = `query ($schoolId: ID, $classId: ID) { flagCounts(filter: { schoolId: $schoolId }) { count }
      flagRates(filter: { schoolId: $schoolId }) { flagged } students(filter: { classId: $classId }) { totalCount } }`;
    const variables = { schoolId: flag.school.id, classId: flag.class.id };
    expect(await north.client.query(counts, variables)).toEqual({
      flagCounts: [],
      flagRates: [],
      students: { totalCount: 0 },
    });
    expect((await south.client.query(counts, variables)).students.totalCount).toBe(100);
  });
});

describe('exports', () => {
  const csvRows = async (client, query = '') =>
    Papa.parse(await (await client.fetch(`/exports/flags.csv${query}`)).text(), {
      header: true,
      skipEmptyLines: true,
    }).data;

  test('hold what the list holds, and a name never becomes a formula', async () => {
    const listed = await flagsOf(north.client);
    const rows = await csvRows(north.client);
    expect(rows.map((row) => [row.student_id, row.name, row.school, row.status])).toEqual(
      listed.map(({ student, status }) => [
        student.externalId,
        `'${student.name}`,
        'North',
        status.toLowerCase(),
      ]),
    );
    const workbook = await north.client.fetch('/exports/flags.xlsx');
    const cells = await readSheet(Buffer.from(await workbook.arrayBuffer()));
    expect(cells.slice(1).map((row) => row[1])).toEqual(listed.map(({ student }) => student.name));
  });

  test('obey their filters, and refuse one that they do not know', async () => {
    const [supported] = await csvRows(admin, '?statuses=SUPPORT_GIVEN,APPEALED&kind=GAMING');
    expect(supported).toMatchObject({ status_reason: 'To SUPPORT_GIVEN', simulated: 'false' });
    expect(await csvRows(admin, '?from=2026-03-02&to=2026-03-02')).toHaveLength(
      (await flagsOf(admin, { use: 'PREKNOWLEDGE' })).length,
    );
    expect(await csvRows(admin, '?to=2026-03-01')).toEqual([]);
    expect(
      await csvRows(north.client, `?schoolId=${encodeURIComponent(southern[0].school.id)}`),
    ).toEqual([]);
    for (const query of ['?school=North', '?schoolId=North', '?statuses=SHUT', '?from=March'])
      expect((await admin.fetch(`/exports/flags.csv${query}`)).status).toBe(400);
  });

  test('are audited under each student in them, and no other', async () => {
    await csvRows(south.client);
    const entries = async ({ student }) => {
      const { auditEvents } = await admin.query(
        'query ($studentId: ID) { auditEvents(filter: { studentId: $studentId, actions: ["flags.exported"] }) { nodes { actorName } } }',
        { studentId: student.id },
      );
      return auditEvents.nodes.filter(({ actorName }) => actorName === south.name).length;
    };
    expect([await entries(southern[0]), await entries(northern[0])]).toEqual([1, 0]);
  });

  test('are closed to researchers and strangers', async () => {
    expect((await (await earnest.withRole('RESEARCHER')).fetch('/exports/flags.csv')).status).toBe(
      403,
    );
    expect((await fetch(`${earnest.url}/exports/flags.csv`)).status).toBe(401);
  });
});

test("a student is drawn among the results that the caller may see, and no other school's", async () => {
  for (const [client, count] of [
    [admin, 600],
    [north.client, 300],
  ]) {
    const { flags } =
      await client.query(`{ flags(first: 1, filter: { use: PREKNOWLEDGE }) { nodes { result { run {
      peerRatios results(first: 1000) { nodes { scoreDifference { slr } } } } } } } }`);
    const { peerRatios, results } = flags.nodes[0].result.run;
    const ratios = results.nodes
      .map(({ scoreDifference }) => scoreDifference.slr)
      .sort((a, b) => a - b);
    expect(peerRatios).toHaveLength(count);
    expect(peerRatios).toEqual(ratios.map((ratio) => expect.closeTo(ratio, 2)));
  }
});

test('a reviewer is cautioned when flags fall on one group, without learning its figures', async () => {
  const cautionsOn = async ({ id }) =>
    (await north.client.query('query ($id: ID!) { run(id: $id) { cautions } }', { id })).run
      .cautions;
  const flagged = new Set([...northern, ...southern].map(({ student }) => student.externalId));
  const withLanguage = files.responses.replace(/^([^,]+),/gm, (_, id, at) =>
    at === 0 ? `${id},language,` : `${id},${flagged.has(id) ? 'Welsh' : 'English'},`,
  );
  const even = await admin.analyse(files, { name: 'Even', idSource: 'even' });
  const lopsided = await admin.analyse(
    { ...files, responses: withLanguage },
    { name: 'Lopsided', idSource: 'lopsided' },
  );
  expect(await cautionsOn(even)).not.toContainEqual(expect.stringContaining('one group'));
  const cautions = await cautionsOn(lopsided);
  expect(cautions).toContainEqual(expect.stringContaining('one group'));
  expect(cautions.join()).not.toMatch(/Welsh|\d/);
});
